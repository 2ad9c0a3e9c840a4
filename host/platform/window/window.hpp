// The game's window, with no trace of the library behind it.
#pragma once

#include "input/window_event.hpp"
#include "render/scene.hpp"

#include <memory>
#include <optional>
#include <string>

namespace graft::host {

class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// The next event, without waiting. Keys do not repeat, and pads are silent without the focus.
    virtual std::optional<WindowEvent> poll() = 0;

    /// Shows the view at the largest whole scale that fits, or shrunk if none does. It waits for
    /// vertical sync where the driver has it, so the caller must pace itself too.
    virtual void present(const Scene& scene) = 0;
};

/// Throws an Error if there is no display that can show it.
[[nodiscard]] std::unique_ptr<Window> openWindow(const std::string& title);

} // namespace graft::host
