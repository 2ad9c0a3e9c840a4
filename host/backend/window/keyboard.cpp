#include "backend/window/keyboard.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/keysym.h>
#include <fmt/format.h>

#include <array>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace graft::host::keyboard {
namespace {

struct Connection {
    Display* display = nullptr;
    std::map<unsigned, std::string> typingKeys; ///< by key code
    std::set<unsigned> down;
    std::optional<unsigned> labelledGroup;
    unsigned group = 0; ///< which of the keyboard's layouts is in use
};

Connection& connection() {
    static Connection only;
    return only;
}

/// The keys that no layout moves, unless the player meant it to. A name that is added here belongs
/// in input/key_names.cpp too.
constexpr auto namedKeys = std::to_array<std::pair<KeySym, std::string_view>>({
    {XK_Left, "Left"},
    {XK_Right, "Right"},
    {XK_Up, "Up"},
    {XK_Down, "Down"},
    {XK_space, "Space"},
    {XK_Return, "Enter"},
    {XK_KP_Enter, "Enter"},
    {XK_Escape, "Escape"},
    {XK_BackSpace, "Backspace"},
    {XK_Tab, "Tab"},
    {XK_Shift_L, "LeftShift"},
    {XK_Shift_R, "RightShift"},
    {XK_Control_L, "LeftControl"},
    {XK_Control_R, "RightControl"},
    {XK_Alt_L, "LeftAlt"},
    {XK_Alt_R, "RightAlt"},
    {XK_Insert, "Insert"},
    {XK_Delete, "Delete"},
    {XK_Home, "Home"},
    {XK_End, "End"},
    {XK_Prior, "PageUp"},
    {XK_Next, "PageDown"},
});

/// XKB names a key by its row and column: AD01 is the first of the top row of letters.
std::map<std::string, std::string> keysByPlace() {
    constexpr auto rows = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"AE", "Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 Num0 Hyphen Equal"},
        {"AD", "Q W E R T Y U I O P LeftBracket RightBracket"},
        {"AC", "A S D F G H J K L Semicolon Apostrophe Backslash"},
        {"AB", "Z X C V B N M Comma Period Slash"},
    });
    std::map<std::string, std::string> keys{{"TLDE", "Grave"}, {"BKSL", "Backslash"}};
    for (const auto& [row, names] : rows) {
        int column = 0;
        for (const std::string_view name : split(names, ' ')) {
            keys[fmt::format("{}{:02}", row, ++column)] = name;
        }
    }
    return keys;
}

void readKeyboard(Connection& x) {
    x.typingKeys.clear();
    x.labelledGroup.reset();
    XkbDescPtr keyboard = XkbGetMap(x.display, 0, XkbUseCoreKbd);
    if (keyboard != nullptr && XkbGetNames(x.display, XkbKeyNamesMask, keyboard) == Success) {
        const std::map<std::string, std::string> known = keysByPlace();
        for (unsigned code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
            const char* place = keyboard->names->keys[code].name;
            const auto found = known.find({place, strnlen(place, XkbKeyNameLength)});
            if (found != known.end()) {
                x.typingKeys[code] = found->second;
            }
        }
    }
    XkbFreeKeyboard(keyboard, 0, True);
}

/// Empty unless it is ASCII: a keyboard for another script has the US letters on it too.
std::string labelOf(const Connection& x, unsigned code) {
    const auto isLetter = [](KeySym c) { return c >= 'a' && c <= 'z'; };
    const KeySym plain =
        XkbKeycodeToKeysym(x.display, static_cast<KeyCode>(code), static_cast<int>(x.group), 0);
    if (x.typingKeys.at(code).starts_with("Num") || plain <= ' ' || plain > '~') {
        return {};
    }
    return {static_cast<char>(isLetter(plain) ? plain - 'a' + 'A' : plain)};
}

// One that types is known by its place, and any other by its meaning.
std::string nameOf(const Connection& x, unsigned code) {
    if (const auto typing = x.typingKeys.find(code); typing != x.typingKeys.end()) {
        return typing->second;
    }
    const auto meaningAt = [&](int level) {
        return XkbKeycodeToKeysym(x.display, static_cast<KeyCode>(code), 0, level);
    };
    if (const KeySym digit = meaningAt(1); digit >= XK_KP_0 && digit <= XK_KP_9) {
        return fmt::format("Numpad{}", digit - XK_KP_0);
    }
    const KeySym meaning = meaningAt(0);
    if (meaning >= XK_F1 && meaning <= XK_F15) {
        return fmt::format("F{}", meaning - XK_F1 + 1);
    }
    for (const auto& [named, name] : namedKeys) {
        if (named == meaning) {
            return std::string{name};
        }
    }
    return {};
}

} // namespace

void watch(display::WindowId window) {
    Connection& x = connection();
    x.display = x.display != nullptr ? x.display : XOpenDisplay(nullptr);
    if (x.display == nullptr) {
        throw Error{"cannot read the keyboard: the display does not answer"};
    }
    display::survive(x.display);
    XkbSetDetectableAutoRepeat(x.display, True, nullptr);
    XSelectInput(x.display, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    constexpr unsigned changes = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(x.display, XkbUseCoreKbd, changes, changes);
    readKeyboard(x);
}

bool hasNews() {
    return XPending(connection().display) > 0;
}

std::optional<WindowEvent> next() {
    using Kind = WindowEvent::Kind;
    Connection& x = connection();
    while (hasNews()) {
        XEvent event{};
        XNextEvent(x.display, &event);
        if (event.type == FocusOut) {
            x.down.clear();
        } else if (event.type >= LASTEvent || event.type == MappingNotify) {
            x.labelledGroup.reset(); // XKB's events are the only others asked for
        } else if (event.type == KeyPress || event.type == KeyRelease) {
            x.group = XkbGroupForCoreState(event.xkey.state);
            const unsigned code = event.xkey.keycode;
            const bool isPress = event.type == KeyPress;
            const bool isRepeat = !x.down.insert(code).second && isPress;
            if (!isPress) {
                x.down.erase(code);
            }
            if (!isRepeat) {
                return WindowEvent{isPress ? Kind::keyPressed : Kind::keyReleased, nameOf(x, code)};
            }
        }
    }
    return std::nullopt;
}

std::vector<WindowEvent> newLabels() {
    Connection& x = connection();
    std::vector<WindowEvent> labels;
    if (x.labelledGroup != x.group) {
        readKeyboard(x);
        x.labelledGroup = x.group;
        for (const auto& [code, key] : x.typingKeys) {
            labels.push_back(
                {.kind = WindowEvent::Kind::keyLabelled, .key = key, .text = labelOf(x, code)});
        }
    }
    return labels;
}

} // namespace graft::host::keyboard
