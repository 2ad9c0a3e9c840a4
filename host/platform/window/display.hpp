// The window's dealings with X11 that SFML does not offer.
#pragma once

#include <optional>

namespace graft::host::display {

using WindowId = unsigned long;

/// Throws an Error that says what is missing, and mentions `--headless`. SFML would abort.
void require();

/// Asks the window manager, which keeps the window on its monitor and the monitor in its mode.
/// False if there is none to ask.
[[nodiscard]] bool askForFullScreen(WindowId window, bool isWanted);

/// In Hz, of the monitor under the window's middle, if the server knows it.
[[nodiscard]] std::optional<double> refreshRateAt(WindowId window);

} // namespace graft::host::display
