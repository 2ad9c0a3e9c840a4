#include "platform/window/sfml_events.hpp"

#include <SFML/System/Utf.hpp>
#include <fmt/core.h>

#include <array>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace graft::host::sfml {
namespace {

using Key = sf::Keyboard::Key;

/// The keys that no layout moves, unless the player meant it to. A name that is added here belongs
/// in input/key_names.cpp too.
constexpr auto namedKeys = std::to_array<std::pair<Key, std::string_view>>({
    {Key::Left, "Left"},
    {Key::Right, "Right"},
    {Key::Up, "Up"},
    {Key::Down, "Down"},
    {Key::Space, "Space"},
    {Key::Enter, "Enter"},
    {Key::Escape, "Escape"},
    {Key::Backspace, "Backspace"},
    {Key::Tab, "Tab"},
    {Key::LShift, "LeftShift"},
    {Key::RShift, "RightShift"},
    {Key::LControl, "LeftControl"},
    {Key::RControl, "RightControl"},
    {Key::LAlt, "LeftAlt"},
    {Key::RAlt, "RightAlt"},
    {Key::Insert, "Insert"},
    {Key::Delete, "Delete"},
    {Key::Home, "Home"},
    {Key::End, "End"},
    {Key::PageUp, "PageUp"},
    {Key::PageDown, "PageDown"},
});

/// Linux numbers the buttons that a pad has in turn, so each make has its own order.
constexpr auto xboxButtons = std::to_array<std::string_view>(
    {"PadA", "PadB", "PadX", "PadY", "PadLeftShoulder", "PadRightShoulder", "PadBack", "PadStart",
     "", "PadLeftStick", "PadRightStick", "DpadX-", "DpadX+", "DpadY-", "DpadY+"});
/// Its triggers are axes as well.
constexpr auto sonyButtons = std::to_array<std::string_view>(
    {"PadA", "PadB", "PadY", "PadX", "PadLeftShoulder", "PadRightShoulder", "", "", "PadBack",
     "PadStart", "", "PadLeftStick", "PadRightStick", "DpadY-", "DpadY+", "DpadX-", "DpadX+"});

/// Empty if the key types, or has no name.
std::string keyName(Key key) {
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key >= Key::Numpad0 && key <= Key::Numpad9) {
        return fmt::format("Numpad{}", after(Key::Numpad0));
    }
    if (key >= Key::F1 && key <= Key::F15) {
        return fmt::format("F{}", after(Key::F1) + 1);
    }
    for (const auto& [named, name] : namedKeys) {
        if (named == key) {
            return std::string{name};
        }
    }
    return {};
}

#if GRAFT_SFML_HAS_SCANCODES
/// Empty unless the key types.
std::string placeName(sf::Keyboard::Scancode place) {
    using Scan = sf::Keyboard::Scan;
    constexpr auto punctuation = std::to_array<std::pair<sf::Keyboard::Scancode, const char*>>({
        {Scan::LBracket, "LeftBracket"},
        {Scan::RBracket, "RightBracket"},
        {Scan::Semicolon, "Semicolon"},
        {Scan::Comma, "Comma"},
        {Scan::Period, "Period"},
        {Scan::Slash, "Slash"},
        {Scan::Backslash, "Backslash"},
        {Scan::Equal, "Equal"},
        {Scan::Hyphen, "Hyphen"},
        {Scan::Apostrophe, "Apostrophe"},
        {Scan::Grave, "Grave"},
    });
    const auto after = [place](sf::Keyboard::Scancode first) {
        return static_cast<int>(place) - static_cast<int>(first);
    };
    if (place >= Scan::A && place <= Scan::Z) {
        return {static_cast<char>('A' + after(Scan::A))};
    }
    if (place >= Scan::Num1 && place <= Scan::Num0) {
        return fmt::format("Num{}", (after(Scan::Num1) + 1) % 10);
    }
    for (const auto& [named, name] : punctuation) {
        if (named == place) {
            return name;
        }
    }
    return {};
}
#endif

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

MaybeEvent namedKeyEvent(Kind kind, Key key) {
    return ifNamed({kind, keyName(key)});
}

#if GRAFT_SFML_HAS_SCANCODES
MaybeEvent keyEvent(Kind kind, Key key, sf::Keyboard::Scancode place) {
    // The place comes first, since some layouts have arrows or Tab on a letter's upper levels.
    std::string name = placeName(place);
    return name.empty() ? namedKeyEvent(kind, key) : WindowEvent{kind, std::move(name)};
}
#endif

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
