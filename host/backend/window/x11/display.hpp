// The window's dealings with X11 that SFML does not offer.
#pragma once

#include "backend/window/placement.hpp"

#include <functional>
#include <optional>
#include <string>

struct _XDisplay; // NOLINT(readability-identifier-naming): Xlib's `Display`

namespace graft::host::display {

using WindowId = unsigned long;

/// Connects, or refuses the window and says what is missing.
void require();

/// The game's one connection beside SFML's. It is open once `require` has returned.
[[nodiscard]] _XDisplay* connection();

/// Xlib ends the process when a connection breaks, or on an error such as a destroyed window. After
/// this call, `loss` reports those instead. The window's OpenGL context must be active.
void handleLoss();
/// Why the window can no longer be used. Empty while it can.
[[nodiscard]] std::string loss();
/// Does nothing after a loss, and breaks off at one. A graphics driver that is left to go on takes
/// the answers that it never got for the window's size, and crashes.
void drawUntilLoss(const std::function<void()>& draw);

[[nodiscard]] placement::Monitors monitors();
/// All monitors together.
[[nodiscard]] Rect desktop();
/// Without the frame that a window manager gives it.
[[nodiscard]] Rect areaOf(WindowId window);

[[nodiscard]] bool hasWindowManager();
/// Asks the window manager, which keeps the window on its monitor and the monitor in its mode.
void askForFullScreen(WindowId window, bool isWanted);

/// Counts as the player's activity, for the screen saver and for power saving.
void resetScreenSaver();

/// In Hz, of the monitor under the window's middle, if the server knows it.
[[nodiscard]] std::optional<double> refreshRateAt(WindowId window);

} // namespace graft::host::display
