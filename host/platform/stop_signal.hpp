// Ctrl+C and SIGTERM as a request to close, so that a recording is not lost.
#pragma once

namespace graft::host {

/// A second signal ends the process at once.
void catchStopSignals();
[[nodiscard]] bool isAskedToStop();

} // namespace graft::host
