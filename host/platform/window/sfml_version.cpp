#include "platform/window/sfml_version.hpp"

#include <SFML/Window/Event.hpp>
#include <fmt/core.h>

#include <array>
#include <string_view>
#include <utility>

namespace graft::host::sfml {
namespace {

using Key = sf::Keyboard::Key;
using Kind = WindowEvent::Kind;

/// A name that is added here belongs in input/key_names.cpp too.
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
    {Key::LBracket, "LeftBracket"},
    {Key::RBracket, "RightBracket"},
    {Key::Semicolon, "Semicolon"},
    {Key::Comma, "Comma"},
    {Key::Period, "Period"},
    {Key::Slash, "Slash"},
    {Key::Backslash, "Backslash"},
    {Key::Equal, "Equal"},
    {Key::Hyphen, "Hyphen"},
    {Key::Quote, "Apostrophe"},
    {Key::Tilde, "Grave"},
});

/// In the order in which Linux numbers an Xbox pad's.
constexpr auto padButtons = std::to_array<std::string_view>(
    {"PadA", "PadB", "PadX", "PadY", "PadLeftShoulder", "PadRightShoulder", "PadBack", "PadStart"});

/// Empty if the key has no name.
std::string keyName(Key key) {
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key >= Key::A && key <= Key::Z) {
        return {static_cast<char>('A' + after(Key::A))};
    }
    if (key >= Key::Num0 && key <= Key::Num9) {
        return fmt::format("Num{}", after(Key::Num0));
    }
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

std::string buttonName(unsigned button) {
    return button < padButtons.size() ? std::string{padButtons[button]} : "";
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
    default:
        return {};
    }
}

std::optional<WindowEvent> ifNamed(WindowEvent event) {
    return event.key.empty() ? std::nullopt : std::optional{std::move(event)};
}

std::optional<WindowEvent> translate(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::Closed:
        return WindowEvent{Kind::closed};
    case sf::Event::LostFocus:
        return WindowEvent{Kind::focusLost};
    case sf::Event::GainedFocus:
        return WindowEvent{Kind::focusGained};
    case sf::Event::Resized:
        return WindowEvent{Kind::resized};
    case sf::Event::KeyPressed:
        return ifNamed({Kind::keyPressed, keyName(event.key.code)});
    case sf::Event::KeyReleased:
        return ifNamed({Kind::keyReleased, keyName(event.key.code)});
    case sf::Event::JoystickButtonPressed:
        return ifNamed({Kind::keyPressed, buttonName(event.joystickButton.button),
                        static_cast<int>(event.joystickButton.joystickId)});
    case sf::Event::JoystickButtonReleased:
        return ifNamed({Kind::keyReleased, buttonName(event.joystickButton.button),
                        static_cast<int>(event.joystickButton.joystickId)});
    case sf::Event::JoystickMoved:
        return ifNamed({Kind::axisMoved, axisName(event.joystickMove.axis),
                        static_cast<int>(event.joystickMove.joystickId),
                        event.joystickMove.position / 100});
    case sf::Event::JoystickDisconnected:
        return WindowEvent{.kind = Kind::padUnplugged,
                           .device = static_cast<int>(event.joystickConnect.joystickId)};
    default:
        return std::nullopt;
    }
}

} // namespace

void create(sf::RenderWindow& window, sf::Vector2u size, const std::string& title) {
    window.create(sf::VideoMode{size.x, size.y}, sf::String::fromUtf8(title.begin(), title.end()));
    // SFML 2.5 centres by the screen's width in both directions, which can hide the window's foot.
    const auto room = static_cast<int>(sf::VideoMode::getDesktopMode().height - size.y);
    if (const sf::Vector2i corner = window.getPosition(); room >= 0 && corner.y > room) {
        window.setPosition({corner.x, room / 2});
    }
}

std::optional<WindowEvent> poll(sf::Window& window) {
    for (sf::Event event{}; window.pollEvent(event);) {
        if (std::optional<WindowEvent> translated = translate(event)) {
            return translated;
        }
    }
    return std::nullopt;
}

bool resize(sf::RenderTexture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

bool upload(sf::Texture& texture, const Picture& picture) {
    if (!texture.create(picture.width, picture.height)) {
        return false;
    }
    texture.update(picture.rgbaBytes().data());
    return true;
}

} // namespace graft::host::sfml
