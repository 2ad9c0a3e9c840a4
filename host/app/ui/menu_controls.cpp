#include "app/ui/menu_controls.hpp"

namespace graft::host {
namespace {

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

std::optional<MenuInput> MenuControls::handle(const WindowEvent& event, Vec2 pointer) {
    using Kind = WindowEvent::Kind;
    switch (event.kind) {
    case Kind::mouseMoved:
        return MenuInput{.pointer = pointer, .drags = isButtonDown};
    case Kind::mousePressed:
        isButtonDown = event.key == "MouseLeft";
        return MenuInput{
            .goesBack = event.key == "MouseRight", .pointer = pointer, .clicks = isButtonDown};
    case Kind::mouseReleased:
    case Kind::focusLost:
        isButtonDown = false;
        break;
    case Kind::wheelTurned:
        return MenuInput{.down = event.position > 0 ? -1 : 1, .isRepeat = true};
    default:
        break;
    }
    return handleKeys(event);
}

std::optional<MenuInput> MenuControls::handleKeys(const WindowEvent& event) {
    defaults.handle(event);
    players.handle(event);
    const Input input = defaults.take();
    const std::string key = event.kind == WindowEvent::Kind::keyPressed ? event.key : "";
    const MenuInput result{.across = stepOf(input, "left", "right"),
                           .down = stepOf(input, "up", "down"),
                           .confirms = hasAction(input, "confirm", true),
                           .goesBack = key == "Escape" || key == "PadB",
                           .pauses = hasAction(players.take(), "pause", true) || key == "Escape"};
    if (result.across != 0 || result.down != 0) {
        held = {.across = result.across, .down = result.down, .isRepeat = true};
        untilRepeat = Seconds{0.35};
        return result;
    }
    if (!isStillHeld(input, held)) {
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
