#include "platform/window/display.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <fmt/core.h>

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace graft::host::display {
namespace {

/// The game's own, beside SFML's.
struct Connection {
    Display* display = nullptr;
    std::map<unsigned, std::string> typingKeys; ///< by key code
    std::set<unsigned> down;
    std::optional<unsigned> labelledGroup;
    unsigned group = 0; ///< which of the keyboard's layouts is in use
};

Connection& connection() {
    // It stays open, because an X server may reset when its last client leaves, and turn SFML away.
    static Connection only;
    return only;
}

[[noreturn]] void refuseWindow(const std::string& cause) {
    throw Error{
        fmt::format("cannot open a window: {}; use --headless to run without a display", cause)};
}

bool hasOpenGl(Display* display) {
    if (glXQueryExtension(display, nullptr, nullptr) == False) {
        return false;
    }
    std::array<int, 3> wanted{GLX_RGBA, GLX_DOUBLEBUFFER, None};
    const std::unique_ptr<XVisualInfo, decltype(&XFree)> visual{
        glXChooseVisual(display, XDefaultScreen(display), wanted.data()), XFree};
    return visual != nullptr;
}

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

std::optional<double> rateOf(const XRRScreenResources& screen, RRMode id) {
    for (const XRRModeInfo& mode :
         std::span{screen.modes, static_cast<std::size_t>(screen.nmode)}) {
        if (mode.id == id && mode.hTotal > 0 && mode.vTotal > 0) {
            const double rate = static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal;
            return rate >= 20 && rate <= 1000 ? std::optional{rate} : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

void require() {
    const std::string name = printable(XDisplayName(nullptr));
    if (name.empty()) {
        refuseWindow("DISPLAY is not set");
    }
    Display*& display = connection().display;
    if (display == nullptr) {
        display = XOpenDisplay(nullptr);
    }
    if (display == nullptr) {
        refuseWindow(fmt::format("the display '{}' does not answer", name));
    }
    if (!hasOpenGl(display)) {
        refuseWindow(fmt::format("the display '{}' has no OpenGL", name));
    }
}

bool askForFullScreen(WindowId window, bool isWanted) {
    Display* display = connection().display;
    const ::Window root = XDefaultRootWindow(display);
    XWindowAttributes desktop{};
    XGetWindowAttributes(display, root, &desktop);
    // Only a window manager redirects.
    if ((desktop.all_event_masks & SubstructureRedirectMask) == 0) {
        return false;
    }
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = window;
    request.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
    request.xclient.format = 32;
    request.xclient.data.l[0] = isWanted ? 1 : 0;
    request.xclient.data.l[1] =
        static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    request.xclient.data.l[3] = 1; // from an application, not a pager
    XSendEvent(display, root, False, SubstructureNotifyMask | SubstructureRedirectMask, &request);
    XSync(display, False);
    return true;
}

std::optional<double> refreshRateAt(WindowId window) {
    Display* display = connection().display;
    int major = 0;
    int minor = 0;
    if (XRRQueryExtension(display, &major, &minor) == False ||
        XRRQueryVersion(display, &major, &minor) == 0 ||
        std::pair{major, minor} < std::pair{1, 3}) {
        return std::nullopt;
    }
    XWindowAttributes place{};
    XGetWindowAttributes(display, window, &place);
    int x = 0;
    int y = 0;
    ::Window child = 0;
    XTranslateCoordinates(display, window, place.root, place.width / 2, place.height / 2, &x, &y,
                          &child);
    const std::unique_ptr<XRRScreenResources, decltype(&XRRFreeScreenResources)> screen{
        XRRGetScreenResourcesCurrent(display, place.root), XRRFreeScreenResources};
    for (int i = 0; screen != nullptr && i < screen->ncrtc; ++i) {
        const std::unique_ptr<XRRCrtcInfo, decltype(&XRRFreeCrtcInfo)> monitor{
            XRRGetCrtcInfo(display, screen.get(), screen->crtcs[i]), XRRFreeCrtcInfo};
        if (monitor != nullptr && x >= monitor->x && y >= monitor->y &&
            x - monitor->x < static_cast<int>(monitor->width) &&
            y - monitor->y < static_cast<int>(monitor->height)) {
            return rateOf(*screen, monitor->mode);
        }
    }
    return std::nullopt;
}

void watchTypingKeys(WindowId window) {
    Connection& x = connection();
    XkbSetDetectableAutoRepeat(x.display, True, nullptr);
    XSelectInput(x.display, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    constexpr unsigned changes = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(x.display, XkbUseCoreKbd, changes, changes);
    readKeyboard(x);
}

std::optional<WindowEvent> nextTypingKey() {
    using Kind = WindowEvent::Kind;
    Connection& x = connection();
    while (XPending(x.display) > 0) {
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
            if (const auto key = x.typingKeys.find(code); key != x.typingKeys.end() && !isRepeat) {
                return WindowEvent{isPress ? Kind::keyPressed : Kind::keyReleased, key->second};
            }
        }
    }
    return std::nullopt;
}

void skipTypingKeys() {
    while (nextTypingKey()) {
    }
}

std::vector<WindowEvent> newKeyLabels() {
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

} // namespace graft::host::display
