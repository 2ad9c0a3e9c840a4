// Buttons in any arrangement, such as a toolbar or a keyboard.
#pragma once

#include "app/ui/menu.hpp"

namespace graft::host {

struct PushButton {
    Rect area;
    std::string label;
    std::function<void()> press{}; ///< without it, the button is dimmed
    graft_color color = colors::mist;
};

/// As a Menu does, it keeps only the selection.
class ButtonGroup {
public:
    static constexpr float height = 12;

    void set(std::vector<PushButton> fresh);
    /// A direction goes to the nearest button that way. Returns the sound to play, or null.
    const char* handle(const MenuInput& input);
    void draw(Overlay& overlay, bool hasFocus = true) const;

    void select(std::size_t button) { selected = button; }
    [[nodiscard]] bool isPointedAt(const MenuInput& input) const;

private:
    [[nodiscard]] std::size_t neighbour(int across, int down) const;

    std::vector<PushButton> buttons;
    std::size_t selected = 0;
};

} // namespace graft::host
