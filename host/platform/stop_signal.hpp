// Ctrl+C, SIGTERM and SIGHUP as a request to close, so that nothing is lost or left behind.
#pragma once

#include <exception>

namespace graft::host {

/// The process still ends at once on a later Ctrl+C or SIGTERM, or if it fails to close in time.
/// A write to a closed pipe becomes an error like any other.
void catchStopSignals();
[[nodiscard]] bool isAskedToStop();

/// Unwinds a command that has not finished. It is no Error, since nothing is wrong with the input.
struct Stopped : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "stopped by a signal"; }
};

void throwIfAskedToStop();

/// Ends the process by the signal that asked it to stop, so that a shell's loop ends too.
void endByStopSignal();

} // namespace graft::host
