#include "platform/window/sfml_version.hpp"

#include <SFML/Config.hpp>
#include <SFML/System/Utf.hpp>
#include <SFML/Window/Event.hpp>
#include <fmt/core.h>

#include <array>
#include <iterator>
#include <string_view>
#include <utility>

namespace graft::host::sfml {
namespace {

using Key = sf::Keyboard::Key;
using Kind = WindowEvent::Kind;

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

#if SFML_VERSION_MAJOR == 2 && SFML_VERSION_MINOR < 6

// There are no scancodes, and a letter is Unknown on a layout for another script. So the keys that
// type come from X11, and SFML's event for one only tells where it belongs among the others.
std::optional<WindowEvent> typingKey(Kind, const sf::Event::KeyEvent&) {
    return display::nextTypingKey();
}

std::optional<WindowEvent> lateTypingKey() {
    return display::nextTypingKey();
}

#else

std::optional<WindowEvent> typingKey(Kind kind, const sf::Event::KeyEvent& key) {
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
    if (key.scancode >= Scan::A && key.scancode <= Scan::Z) {
        return WindowEvent{kind, {static_cast<char>('A' + (key.scancode - Scan::A))}};
    }
    if (key.scancode >= Scan::Num1 && key.scancode <= Scan::Num0) {
        return WindowEvent{kind, fmt::format("Num{}", (key.scancode - Scan::Num1 + 1) % 10)};
    }
    for (const auto& [scancode, name] : punctuation) {
        if (scancode == key.scancode) {
            return WindowEvent{kind, name};
        }
    }
    return std::nullopt;
}

// X11's are read only to learn of a change of layout.
std::optional<WindowEvent> lateTypingKey() {
    while (display::nextTypingKey()) {
    }
    return std::nullopt;
}

#endif

std::optional<WindowEvent> keyEvent(Kind kind, const sf::Event::KeyEvent& key) {
    std::string name = keyName(key.code);
    return name.empty() ? typingKey(kind, key) : WindowEvent{kind, std::move(name)};
}

std::optional<WindowEvent> textEvent(std::uint32_t character) {
    if (character < ' ' || (character >= 0x7f && character < 0xa0)) {
        return std::nullopt;
    }
    WindowEvent event{Kind::textEntered};
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

WindowEvent mouseEvent(Kind kind, int x, int y) {
    return {.kind = kind, .inWindow = {static_cast<float>(x), static_cast<float>(y)}};
}

std::optional<WindowEvent> clickEvent(Kind kind, const sf::Event::MouseButtonEvent& click) {
    constexpr std::array names{"MouseLeft", "MouseRight", "MouseMiddle"};
    const auto button = static_cast<std::size_t>(click.button);
    if (button >= names.size()) {
        return std::nullopt;
    }
    WindowEvent event = mouseEvent(kind, click.x, click.y);
    event.key = names[button];
    return event;
}

std::optional<WindowEvent> wheelEvent(const sf::Event::MouseWheelScrollEvent& turn) {
    WindowEvent event = mouseEvent(Kind::wheelTurned, turn.x, turn.y);
    event.position = turn.delta;
    return turn.wheel == sf::Mouse::VerticalWheel ? std::optional{event} : std::nullopt;
}

std::string buttonName(const sf::Event::JoystickButtonEvent& press) {
    constexpr unsigned sony = 0x054c;
    const auto among = [&](const auto& names) {
        return std::string{press.button < names.size() ? names[press.button] : ""};
    };
    return sf::Joystick::getIdentification(press.joystickId).vendorId == sony ? among(sonyButtons)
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
        return keyEvent(Kind::keyPressed, event.key);
    case sf::Event::KeyReleased:
        return keyEvent(Kind::keyReleased, event.key);
    case sf::Event::TextEntered:
        return textEvent(event.text.unicode);
    case sf::Event::MouseMoved:
        return mouseEvent(Kind::mouseMoved, event.mouseMove.x, event.mouseMove.y);
    case sf::Event::MouseButtonPressed:
        return clickEvent(Kind::mousePressed, event.mouseButton);
    case sf::Event::MouseButtonReleased:
        return clickEvent(Kind::mouseReleased, event.mouseButton);
    case sf::Event::MouseWheelScrolled:
        return wheelEvent(event.mouseWheelScroll);
    case sf::Event::JoystickButtonPressed:
        return ifNamed({Kind::keyPressed, buttonName(event.joystickButton),
                        static_cast<int>(event.joystickButton.joystickId)});
    case sf::Event::JoystickButtonReleased:
        return ifNamed({Kind::keyReleased, buttonName(event.joystickButton),
                        static_cast<int>(event.joystickButton.joystickId)});
    case sf::Event::JoystickMoved:
        return ifNamed({Kind::axisMoved, axisName(event.joystickMove.axis),
                        static_cast<int>(event.joystickMove.joystickId),
                        event.joystickMove.position / 100});
    case sf::Event::JoystickConnected:
        return WindowEvent{.kind = Kind::padPlugged,
                           .device = static_cast<int>(event.joystickConnect.joystickId)};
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
    const auto room = static_cast<int>(desktopSize().y - size.y);
    if (const sf::Vector2i corner = window.getPosition(); room >= 0 && corner.y > room) {
        window.setPosition({corner.x, room / 2});
    }
    display::watchTypingKeys(window.getSystemHandle());
}

sf::Vector2u desktopSize() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}

display::WindowId idOf(const sf::Window& window) {
    return window.getSystemHandle();
}

std::optional<WindowEvent> poll(sf::Window& window) {
    for (sf::Event event{}; window.pollEvent(event);) {
        if (std::optional<WindowEvent> translated = translate(event)) {
            return translated;
        }
    }
    return lateTypingKey();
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
