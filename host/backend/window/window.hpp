// The game's window, with no trace of the library behind it.
#pragma once

#include "backend/window/mesh.hpp"
#include "input/window_event.hpp"
#include "media/render/scene.hpp"
#include "os/folders.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace graft::host {

struct WindowMode {
    bool isFullScreen = false;
    unsigned scale = 3; ///< of 320x180, while in a window: see `Window::pixelScale`
    friend bool operator==(const WindowMode&, const WindowMode&) = default;
};

class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// The next event, without waiting. Keys do not repeat, and pads are silent without the focus.
    /// Alt+Enter comes as F11.
    /// A window whose display has gone gives `closed`, and does nothing from then on.
    virtual std::optional<WindowEvent> poll() = 0;

    /// Shows the view at the largest whole scale that fits, or shrunk if none does. It waits for
    /// vertical sync where the driver has it, so the caller must pace itself too.
    virtual void present(Scene&& scene) = 0;

    /// Turns on the gamepads and `keepAwake`. `warn` may be called on any thread, for as long as
    /// the window lives.
    virtual void useDevices(const Folders&,
                            const std::function<void(const std::string&)>& /*warn*/) {}
    /// It does nothing without the focus.
    virtual void rumble(const Rumble&) {}
    /// Call it on each frame, with whether the screen saver is to stay off.
    virtual void keepAwake(bool) {}

    /// For the title bar and the task switcher.
    virtual void setIcon(const Picture&) {}
    /// It is drawn with each scene from now on.
    virtual void showAround(std::optional<Mesh>&&) {}
    /// The desktop's, as UTF-8.
    [[nodiscard]] virtual std::string clipboard() { return {}; }
    virtual void setClipboard(const std::string&) {}
    /// In pixels.
    [[nodiscard]] virtual Vec2 size() const { return {960, 540}; }
    /// Of the monitor that it is on, in Hz.
    [[nodiscard]] virtual double refreshRate() { return GRAFT_TICKS_PER_SECOND; }

    virtual void useVerticalSync(bool) {}
    /// The mode that it is already in leaves the window as the player has sized it.
    virtual void setMode(WindowMode) {}
    /// The largest that fits on the monitor that it is on.
    [[nodiscard]] virtual unsigned largestScale() const { return WindowMode{}.scale; }
    /// The window's pixels to one of the view's at a scale that fits. It is more than that scale
    /// where the desktop enlarges windows for a high DPI.
    [[nodiscard]] virtual unsigned pixelScale(unsigned scale) const { return scale; }
};

/// Throws an Error if there is no display that can show it.
[[nodiscard]] std::unique_ptr<Window> openWindow(const std::string& title, WindowMode mode = {});

} // namespace graft::host
