// Ctrl+C, a closed terminal and a shutdown as a request to close, so that nothing is lost or left
// behind.
#pragma once

#include <exception>

namespace graft::host {

/// The process still ends at once on a second request, or if it fails to close in time.
/// A write to a closed pipe becomes an error like any other.
void catchStopRequests();
/// For a program with a window, which some systems tell of a log-off in another way.
void catchLogOff();
[[nodiscard]] bool isAskedToStop();

/// Unwinds a command that has not finished. It is no Error, since nothing is wrong with the input.
struct Stopped : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "it was asked to stop"; }
};

inline void throwIfAskedToStop() {
    if (isAskedToStop()) {
        throw Stopped{};
    }
}

/// Ends the process in the way that it was asked to, so that a shell's loop ends too.
void endAsAsked();

} // namespace graft::host
