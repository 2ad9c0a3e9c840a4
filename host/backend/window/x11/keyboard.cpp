#include "backend/window/x11/keyboard.hpp"

#include "backend/window/key_places.hpp"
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

struct KeyboardState {
    std::map<unsigned, std::string> typingKeys; ///< by key code
    std::set<unsigned> down;
    std::optional<unsigned> labelledGroup;
    unsigned group = 0; ///< which of the keyboard's layouts is in use
};

KeyboardState& currentState() {
    static KeyboardState only;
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
    constexpr std::array rows{"AE", "AD", "AC", "AB"};
    std::map<std::string, std::string> keys{
        {"TLDE", "Grave"}, {"BKSL", "Backslash"}, {"AC12", "Backslash"}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        int column = 0;
        for (const std::string_view name : split(typingRows[row], ' ')) {
            keys[fmt::format("{}{:02}", rows[row], ++column)] = name;
        }
    }
    return keys;
}

void readKeyboard(KeyboardState& state) {
    state.typingKeys.clear();
    state.labelledGroup.reset();
    XkbDescPtr keyboard = XkbGetMap(display::connection(), 0, XkbUseCoreKbd);
    if (keyboard != nullptr &&
        XkbGetNames(display::connection(), XkbKeyNamesMask, keyboard) == Success) {
        const std::map<std::string, std::string> known = keysByPlace();
        for (unsigned code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
            const char* place = keyboard->names->keys[code].name;
            const auto found = known.find({place, strnlen(place, XkbKeyNameLength)});
            if (found != known.end()) {
                state.typingKeys[code] = found->second;
            }
        }
    }
    XkbFreeKeyboard(keyboard, 0, True);
}

// One that types is known by its place, and any other by its meaning.
std::string nameOf(const KeyboardState& state, unsigned code) {
    if (const auto typing = state.typingKeys.find(code); typing != state.typingKeys.end()) {
        return typing->second;
    }
    const auto meaningAt = [&](int level) {
        return XkbKeycodeToKeysym(display::connection(), static_cast<KeyCode>(code), 0, level);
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
    KeyboardState& state = currentState();
    XkbSetDetectableAutoRepeat(display::connection(), True, nullptr);
    XSelectInput(display::connection(), window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    constexpr unsigned changes = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display::connection(), XkbUseCoreKbd, changes, changes);
    readKeyboard(state);
}

bool hasEvents() {
    return XPending(display::connection()) > 0;
}

std::optional<WindowEvent> next() {
    using Kind = WindowEvent::Kind;
    KeyboardState& state = currentState();
    while (hasEvents()) {
        XEvent event{};
        XNextEvent(display::connection(), &event);
        if (event.type == FocusOut) {
            state.down.clear();
        } else if (event.type >= LASTEvent || event.type == MappingNotify) {
            state.labelledGroup.reset(); // XKB's events are the only others asked for
        } else if (event.type == KeyPress || event.type == KeyRelease) {
            state.group = XkbGroupForCoreState(event.xkey.state);
            const unsigned code = event.xkey.keycode;
            const bool isPress = event.type == KeyPress;
            const bool isRepeat = !state.down.insert(code).second && isPress;
            if (!isPress) {
                state.down.erase(code);
            }
            if (!isRepeat) {
                return WindowEvent{isPress ? Kind::keyPressed : Kind::keyReleased,
                                   nameOf(state, code)};
            }
        }
    }
    return std::nullopt;
}

std::vector<WindowEvent> newLabels() {
    KeyboardState& state = currentState();
    std::vector<WindowEvent> labels;
    if (state.labelledGroup != state.group) {
        readKeyboard(state);
        state.labelledGroup = state.group;
        for (const auto& [code, key] : state.typingKeys) {
            // Within Latin-1, a key symbol is its character.
            const KeySym plain =
                XkbKeycodeToKeysym(display::connection(), static_cast<KeyCode>(code),
                                   static_cast<int>(state.group), 0);
            labels.push_back(labelEvent(key, static_cast<char32_t>(plain)));
        }
    }
    return labels;
}

} // namespace graft::host::keyboard
