// A column of choices, which scrolls if it must.
#pragma once

#include "app/ui/menu_controls.hpp"
#include "app/ui/overlay.hpp"

#include <functional>

namespace graft::host {

namespace sounds {
inline constexpr const char* move = "menu-move";
inline constexpr const char* choose = "menu-choose";
inline constexpr const char* back = "menu-back";
} // namespace sounds

struct MenuRow {
    static constexpr int notches = 10;
    static constexpr float keyColumnWidth = 62;

    std::optional<Icon> icon{};
    std::string label{};
    std::function<void()> choose{};
    std::string help{};
    // What is on its right: a switch, a slider, a value between arrows, or keys.
    std::optional<bool> isOn{};
    std::optional<int> notch{};
    std::string value{};
    std::vector<std::string> keys{};
    /// For a slider or a value: by so many steps.
    std::function<void(int steps)> adjust{};
};

/// It keeps only the selection, so a screen gives it the rows afresh in each frame.
class Menu {
public:
    static constexpr float rowHeight = 13;

    [[nodiscard]] static float heightOf(std::size_t rowCount) {
        return static_cast<float>(rowCount) * rowHeight;
    }

    void set(std::vector<MenuRow> fresh, const Rect& place);
    /// Returns the sound to play, or null.
    const char* handle(const MenuInput& input);
    void update(Seconds dt);
    void draw(Overlay& overlay, bool hasFocus = true) const;

    void select(std::size_t row) { selected = row; }
    [[nodiscard]] std::size_t selection() const { return selected; }
    [[nodiscard]] const std::vector<MenuRow>& items() const { return rows; }

private:
    [[nodiscard]] std::size_t rowsInView() const;
    [[nodiscard]] Rect areaOf(std::size_t row) const;
    const char* point(const MenuInput& input);
    const char* activate();
    void drawRow(Overlay& overlay, std::size_t index) const;

    std::vector<MenuRow> rows;
    Rect area;
    std::size_t selected = 0;
    std::size_t first = 0;         ///< in view
    std::optional<float> cursorAt; ///< below the area's top; it glides after the selection
    Seconds age{};
};

} // namespace graft::host
