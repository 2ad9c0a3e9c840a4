#include "backend/window/x11/display.hpp"

#include "backend/window/system_window.hpp"
#include "base/text.hpp"

#include <GL/glx.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <fmt/format.h>

#include <array>
#include <atomic>
#include <csignal>
#include <exception>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace graft::host::display {
namespace {

// It stays open, because an X server may reset when its last client leaves, and turn SFML away.
Display* ownConnection = nullptr;

// The graphics driver's threads use SFML's connection too.
std::atomic<bool> isBroken = false;
std::atomic<int> firstError = Success;

thread_local bool isDrawing = false;

struct DrawingBrokenOff : std::exception {};

// Xlib allows its handlers not to return. The driver is not called again.
int breakOffDrawing() {
    if (std::exchange(isDrawing, false)) {
        throw DrawingBrokenOff{};
    }
    return 0;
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

bool hasRandr(std::pair<int, int> least) {
    int major = 0;
    int minor = 0;
    return XRRQueryExtension(connection(), &major, &minor) == True &&
           XRRQueryVersion(connection(), &major, &minor) != 0 && std::pair{major, minor} >= least;
}

Rect rectOf(int x, int y, int width, int height) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(width),
            static_cast<float>(height)};
}

std::optional<double> rateOf(const XRRScreenResources& screen, RRMode id) {
    for (const XRRModeInfo& mode :
         std::span{screen.modes, static_cast<std::size_t>(screen.nmode)}) {
        if (mode.id == id && mode.hTotal > 0 && mode.vTotal > 0) {
            return static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal;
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
    if (ownConnection == nullptr) {
        ownConnection = XOpenDisplay(nullptr);
    }
    Display* display = ownConnection;
    if (display == nullptr) {
        refuseWindow(fmt::format("the display '{}' does not answer", name));
    }
    if (!hasOpenGl(display)) {
        refuseWindow(fmt::format("the display '{}' has no OpenGL", name));
    }
}

Display* connection() {
    return ownConnection;
}

void handleLoss() {
    for (Display* display : {connection(), glXGetCurrentDisplay()}) {
        if (display != nullptr) {
            XSetIOErrorExitHandler(
                display, [](Display*, void*) {}, nullptr);
        }
    }
    XSetIOErrorHandler([](Display*) {
        isBroken = true;
        return breakOffDrawing();
    });
    XSetErrorHandler([](Display*, XErrorEvent* error) {
        int none = Success;
        firstError.compare_exchange_strong(none, error->error_code);
        return breakOffDrawing();
    });
    // The server may go in the middle of a write. Child processes would inherit SIG_IGN.
    static_cast<void>(std::signal(SIGPIPE, [](int) {}));
}

std::string loss() {
    if (isBroken) {
        return "the connection to the display was lost";
    }
    if (firstError == Success) {
        return {};
    }
    std::array<char, 100> words{};
    XGetErrorText(connection(), firstError, words.data(), words.size());
    return fmt::format("the window was lost: {}", words.data());
}

void drawUntilLoss(const std::function<void()>& draw) {
    if (isBroken || firstError != Success) {
        return;
    }
    isDrawing = true;
    try {
        draw();
    } catch (...) {
        if (std::exchange(isDrawing, false)) {
            throw;
        }
    }
    isDrawing = false;
}

placement::Monitors monitors() {
    Display* display = connection();
    placement::Monitors found;
    if (hasRandr({1, 5})) {
        int count = 0;
        const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> list{
            XRRGetMonitors(display, XDefaultRootWindow(display), True, &count), XRRFreeMonitors};
        for (int i = 0; list != nullptr && i < count; ++i) {
            const XRRMonitorInfo& monitor = list.get()[i];
            found.insert(monitor.primary != False ? found.begin() : found.end(),
                         rectOf(monitor.x, monitor.y, monitor.width, monitor.height));
        }
    }
    if (found.empty()) {
        found.push_back(desktop());
    }
    return found;
}

Rect desktop() {
    return areaOf(XDefaultRootWindow(connection()));
}

Rect areaOf(WindowId window) {
    Display* display = connection();
    XWindowAttributes place{};
    XGetWindowAttributes(display, window, &place);
    int x = 0;
    int y = 0;
    ::Window child = 0;
    XTranslateCoordinates(display, window, XDefaultRootWindow(display), 0, 0, &x, &y, &child);
    return rectOf(x, y, place.width, place.height);
}

bool hasWindowManager() {
    XWindowAttributes root{};
    XGetWindowAttributes(connection(), XDefaultRootWindow(connection()), &root);
    // Only a window manager redirects.
    return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

void askForFullScreen(WindowId window, bool isWanted) {
    Display* display = connection();
    const ::Window root = XDefaultRootWindow(display);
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
}

void resetScreenSaver() {
    XResetScreenSaver(connection());
    XFlush(connection());
}

std::optional<double> refreshRateAt(WindowId window) {
    Display* display = connection();
    if (!hasRandr({1, 3})) {
        return std::nullopt;
    }
    const Vec2 middle = areaOf(window).center();
    const std::unique_ptr<XRRScreenResources, decltype(&XRRFreeScreenResources)> screen{
        XRRGetScreenResourcesCurrent(display, XDefaultRootWindow(display)), XRRFreeScreenResources};
    for (int i = 0; screen != nullptr && i < screen->ncrtc; ++i) {
        const std::unique_ptr<XRRCrtcInfo, decltype(&XRRFreeCrtcInfo)> monitor{
            XRRGetCrtcInfo(display, screen.get(), screen->crtcs[i]), XRRFreeCrtcInfo};
        if (monitor != nullptr && rectOf(monitor->x, monitor->y, static_cast<int>(monitor->width),
                                         static_cast<int>(monitor->height))
                                      .contains(middle)) {
            return rateOf(*screen, monitor->mode);
        }
    }
    return std::nullopt;
}

} // namespace graft::host::display
