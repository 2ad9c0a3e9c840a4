#include "app/ui/menu_controls.hpp"

namespace graft::host {
namespace {

constexpr Seconds firstRepeat{0.35};

bool hasAction(const Input& input, std::string_view name, bool mustBeNew) {
    return std::ranges::any_of(input, [&](const Action& action) {
        return action.name == name && (action.pressed || !mustBeNew);
    });
}

int stepOf(const Input& input, std::string_view less, std::string_view more) {
    return (hasAction(input, more, true) ? 1 : 0) - (hasAction(input, less, true) ? 1 : 0);
}

bool isStillHeld(const Input& input, const MenuInput& direction) {
    if (direction.down != 0) {
        return hasAction(input, direction.down > 0 ? "down" : "up", false);
    }
    return hasAction(input, direction.across > 0 ? "right" : "left", false);
}

} // namespace

std::optional<MenuInput> MenuControls::handle(const WindowEvent& event, Vec2 pointer,
                                              bool takesText) {
    using Kind = WindowEvent::Kind;
    switch (event.kind) {
    case Kind::mouseMoved:
        return MenuInput{.pointer = pointer, .drags = isButtonDown};
    case Kind::mousePressed:
        isButtonDown = event.key == "MouseLeft";
        return MenuInput{
            .goesBack = event.key == "MouseRight", .pointer = pointer, .clicks = isButtonDown};
    case Kind::textEntered:
        return takesText ? std::optional{MenuInput{.text = event.text}} : std::nullopt;
    case Kind::focusLost:
        isControlDown = false;
        stopRepeating();
        [[fallthrough]];
    case Kind::mouseReleased:
        isButtonDown = false;
        break;
    case Kind::wheelTurned:
        return MenuInput{.down = event.position > 0 ? -1 : 1, .isRepeat = true};
    default:
        break;
    }
    const std::optional<MenuInput> steering = handleKeys(event, takesText);
    return steering ? steering : handleShortcuts(event, takesText);
}

std::optional<MenuInput> MenuControls::handleShortcuts(const WindowEvent& event, bool takesText) {
    const std::string& key = event.key;
    const bool isPress = event.kind == WindowEvent::Kind::keyPressed;
    if (key == "LeftControl" || key == "RightControl") {
        isControlDown = isPress;
    }
    if (!isPress) {
        if (event.kind == WindowEvent::Kind::keyReleased && key == heldKey) {
            stopRepeating();
        }
        return std::nullopt;
    }
    const bool pagesDown = key == "PageDown" || key == "PadRightShoulder";
    const bool pagesUp = key == "PageUp" || key == "PadLeftShoulder";
    MenuInput input{.pages = pagesDown ? 1 : (pagesUp ? -1 : 0),
                    .switchesPage = key == "Tab" || key == "PadY",
                    .erases = takesText && (key == "Backspace" || key == "PadX"),
                    .pastes = takesText && isControlDown && key == "V"};
    if (input.pages != 0 || input.erases) {
        held = input;
        held.isRepeat = true;
        heldKey = key;
        untilRepeat = firstRepeat;
        return input;
    }
    return input.switchesPage || input.pastes ? std::optional{input} : std::nullopt;
}

std::optional<MenuInput> MenuControls::handleKeys(const WindowEvent& event, bool takesText) {
    if (takesText && event.kind == WindowEvent::Kind::keyPressed &&
        (event.key.size() == 1 || event.key == "Space")) {
        return std::nullopt;
    }
    defaults.handle(event);
    players.handle(event);
    const Input input = defaults.take();
    const std::string key = event.kind == WindowEvent::Kind::keyPressed ? event.key : "";
    MenuInput result{.across = stepOf(input, "left", "right"),
                     .down = stepOf(input, "up", "down"),
                     .confirms = hasAction(input, "confirm", true),
                     .goesBack = key == "Escape" || key == "PadB",
                     .pauses = hasAction(players.take(), "pause", true) || key == "Escape"};
    if (result.across != 0 || result.down != 0) {
        held = {.across = result.across, .down = result.down, .isRepeat = true};
        heldKey.clear();
        untilRepeat = firstRepeat;
        return result;
    }
    if (heldKey.empty() && !isStillHeld(input, held)) {
        stopRepeating();
    }
    return result.confirms || result.goesBack || result.pauses ? std::optional{result}
                                                               : std::nullopt;
}

std::optional<MenuInput> MenuControls::update(Seconds dt) {
    untilRepeat -= dt;
    if (!held.isRepeat || untilRepeat.count() > 0) {
        return std::nullopt;
    }
    untilRepeat = Seconds{0.09};
    return held;
}

} // namespace graft::host
