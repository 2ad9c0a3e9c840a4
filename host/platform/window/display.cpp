#include "platform/window/display.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <GL/glx.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <fmt/core.h>

#include <array>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace graft::host::display {
namespace {

/// The game's own, beside SFML's.
Display*& connection() {
    // It stays open, because an X server may reset when its last client leaves, and turn SFML away.
    static Display* only = nullptr;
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
    Display*& display = connection();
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
    Display* display = connection();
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
    Display* display = connection();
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

} // namespace graft::host::display
