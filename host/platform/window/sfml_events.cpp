#include "platform/window/sfml_events.hpp"

#include <SFML/System/Utf.hpp>

#include <array>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace graft::host::sfml {
namespace {

/// Linux numbers the buttons that a pad has in turn, so each make has its own order.
constexpr auto xboxButtons = std::to_array<std::string_view>(
    {"PadA", "PadB", "PadX", "PadY", "PadLeftShoulder", "PadRightShoulder", "PadBack", "PadStart",
     "", "PadLeftStick", "PadRightStick", "DpadX-", "DpadX+", "DpadY-", "DpadY+"});
/// Its triggers are axes as well.
constexpr auto sonyButtons = std::to_array<std::string_view>(
    {"PadA", "PadB", "PadY", "PadX", "PadLeftShoulder", "PadRightShoulder", "", "", "PadBack",
     "PadStart", "", "PadLeftStick", "PadRightStick", "DpadY-", "DpadY+", "DpadX-", "DpadX+"});

std::string buttonName(unsigned pad, unsigned button) {
    constexpr unsigned sony = 0x054c;
    const auto among = [&](const auto& names) {
        return std::string{button < names.size() ? names[button] : ""};
    };
    return sf::Joystick::getIdentification(pad).vendorId == sony ? among(sonyButtons)
                                                                 : among(xboxButtons);
}

std::string axisName(sf::Joystick::Axis axis) {
    switch (axis) {
    case sf::Joystick::Axis::X:
        return "StickX";
    case sf::Joystick::Axis::Y:
        return "StickY";
    case sf::Joystick::Axis::PovX:
        return "DpadX";
    case sf::Joystick::Axis::PovY:
        return "DpadY";
    case sf::Joystick::Axis::Z:
        return "PadLeftTrigger";
    case sf::Joystick::Axis::R:
        return "PadRightTrigger";
    default:
        return {};
    }
}

MaybeEvent ifNamed(WindowEvent event) {
    return event.key.empty() ? std::nullopt : std::optional{std::move(event)};
}

} // namespace

MaybeEvent textEvent(std::uint32_t character) {
    if (character < ' ' || (character >= 0x7f && character < 0xa0)) {
        return std::nullopt;
    }
    WindowEvent event{Kind::textEntered};
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

WindowEvent mouseEvent(Kind kind, sf::Vector2i at) {
    return {.kind = kind, .inWindow = {static_cast<float>(at.x), static_cast<float>(at.y)}};
}

MaybeEvent clickEvent(Kind kind, sf::Mouse::Button button, sf::Vector2i at) {
    constexpr std::array names{"MouseLeft", "MouseRight", "MouseMiddle"};
    const auto index = static_cast<std::size_t>(button);
    if (index >= names.size()) {
        return std::nullopt;
    }
    WindowEvent event = mouseEvent(kind, at);
    event.key = names[index];
    return event;
}

MaybeEvent wheelEvent(sf::Mouse::Wheel wheel, float notches, sf::Vector2i at) {
    WindowEvent event = mouseEvent(Kind::wheelTurned, at);
    event.position = notches;
    // The vertical one is the first, under a name that depends on the version.
    return wheel == sf::Mouse::Wheel{} ? MaybeEvent{event} : std::nullopt;
}

WindowEvent padEvent(Kind kind, unsigned pad) {
    return {.kind = kind, .device = static_cast<int>(pad)};
}

MaybeEvent buttonEvent(Kind kind, unsigned pad, unsigned button) {
    return ifNamed({kind, buttonName(pad, button), static_cast<int>(pad)});
}

MaybeEvent axisEvent(unsigned pad, sf::Joystick::Axis axis, float percent) {
    return ifNamed({Kind::axisMoved, axisName(axis), static_cast<int>(pad), percent / 100});
}

} // namespace graft::host::sfml
