// The window's dealings with X11 that SFML does not offer.
#pragma once

#include "input/window_event.hpp"

#include <optional>
#include <vector>

namespace graft::host::display {

using WindowId = unsigned long;

/// Throws an Error that says what is missing, and mentions `--headless`. SFML would abort.
void require();

/// Asks the window manager, which keeps the window on its monitor and the monitor in its mode.
/// False if there is none to ask.
[[nodiscard]] bool askForFullScreen(WindowId window, bool isWanted);

/// In Hz, of the monitor under the window's middle, if the server knows it.
[[nodiscard]] std::optional<double> refreshRateAt(WindowId window);

/// From now on, `nextTypingKey` gives the window's keys.
void watchTypingKeys(WindowId window);
/// The next press or release of a letter, digit or punctuation key, named by its place.
[[nodiscard]] std::optional<WindowEvent> nextTypingKey();
/// Where SFML knows the places, the keys are read only to learn of a change of layout.
void skipTypingKeys();

/// A `keyLabelled` event for each of those keys, if this is the first call or the layout changed.
[[nodiscard]] std::vector<WindowEvent> newKeyLabels();

} // namespace graft::host::display
