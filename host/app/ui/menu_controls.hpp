// Turns the keyboard, pads and mouse into what menus understand.
#pragma once

#include "app/fixed_step.hpp"
#include "input/controls.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

/// One thing that the player did.
struct MenuInput {
    int across = 0; ///< -1 is left
    int down = 0;
    bool isRepeat = false; ///< of a direction that is held, or of the wheel
    bool confirms = false;
    bool goesBack = false;
    bool pauses = false;
    std::optional<Vec2> pointer{}; ///< on the page, if the mouse moved or clicked
    bool clicks = false;
    bool drags = false;
    int pages = 0;             ///< down a long list
    bool switchesPage = false; ///< to the screen's other half
    // Only for a screen that takes text.
    std::string text{};
    bool erases = false;
    bool pastes = false;

    [[nodiscard]] bool pointsAt(const Rect& area) const {
        return pointer && area.contains(*pointer);
    }
};

/// Menus always have the default keys, so that no rebinding can shut the player out.
class MenuControls {
public:
    /// Only for the keys that pause.
    void follow(const Bindings& own) { players.setOwnBindings(own); }

    /// `pointer` is the event's place on the page.
    [[nodiscard]] std::optional<MenuInput> handle(const WindowEvent& event, Vec2 pointer,
                                                  bool takesText = false);
    /// Repeats a direction that is held.
    [[nodiscard]] std::optional<MenuInput> update(Seconds dt);
    void stopRepeating() { held = {}; }

private:
    std::optional<MenuInput> handleKeys(const WindowEvent& event, bool takesText);
    std::optional<MenuInput> handleShortcuts(const WindowEvent& event, bool takesText);

    Controls defaults;
    Controls players;
    MenuInput held;
    std::string heldKey; ///< if `held` is no direction
    Seconds untilRepeat{};
    bool isControlDown = false;
    bool isButtonDown = false;
};

} // namespace graft::host
