// The terminal that the game was started from, if there is one.
#pragma once

#include <optional>
#include <string>

namespace graft::host {

/// Call it before anything is printed. Text then reaches the terminal as UTF-8, with its line ends
/// unchanged.
void connectToTerminal();

/// For the error that ends the game. If nothing takes standard error, it is shown in a dialog.
void showFatalError(const std::string& text);

/// True if standard error is a terminal that can write over a line.
[[nodiscard]] bool showsErrorsOnTerminal();

/// True if a person can both see a question and type its answer.
[[nodiscard]] bool isInteractive();

/// A line of standard input; nothing if that has ended. Throws Stopped on Ctrl+C.
[[nodiscard]] std::optional<std::string> readAnswer();

} // namespace graft::host
