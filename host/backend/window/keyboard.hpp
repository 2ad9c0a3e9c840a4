// Keys, straight from X11. SFML 2.5 does not know a letter on a layout for another script, and
// later versions drop every press of a key that an input method has once swallowed.
#pragma once

#include "backend/window/display.hpp"
#include "input/window_event.hpp"

#include <optional>
#include <vector>

namespace graft::host::keyboard {

/// From now on, `next` gives the window's keys.
void watch(display::WindowId window);

[[nodiscard]] bool hasEvents();
/// The next press or release, but no repeat. Its `key` is empty if the game has no name for it.
[[nodiscard]] std::optional<WindowEvent> next();

/// A `keyLabelled` event for each key that types, if this is the first call or the layout changed.
[[nodiscard]] std::vector<WindowEvent> newLabels();

} // namespace graft::host::keyboard
