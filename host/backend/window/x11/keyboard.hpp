// Keys, straight from X11.
#pragma once

#include "backend/window/x11/display.hpp"
#include "input/window_event.hpp"

#include <optional>
#include <vector>

namespace graft::host::keyboard {

/// From now on, `next` gives the window's keys.
void watch(display::WindowId window);

[[nodiscard]] bool hasEvents();
// As the SystemWindow's.
[[nodiscard]] std::optional<WindowEvent> next();
[[nodiscard]] std::vector<WindowEvent> newLabels();

} // namespace graft::host::keyboard
