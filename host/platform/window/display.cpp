#include "platform/window/display.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <GL/glx.h>
#include <X11/Xlib.h>
#include <fmt/core.h>

#include <array>
#include <memory>
#include <string>

namespace graft::host {
namespace {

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

} // namespace

void requireDisplay() {
    const std::string name = printable(XDisplayName(nullptr));
    if (name.empty()) {
        refuseWindow("DISPLAY is not set");
    }
    // It stays open, because an X server may reset when its last client leaves, and turn SFML away.
    static Display* display = nullptr;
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

} // namespace graft::host
