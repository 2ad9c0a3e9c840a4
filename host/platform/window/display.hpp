// Finds out whether a window can open, since SFML aborts where one cannot.
#pragma once

namespace graft::host {

/// Throws an Error that says what is missing, and mentions `--headless`.
void requireDisplay();

} // namespace graft::host
