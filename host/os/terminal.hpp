// Whether a person is watching.
#pragma once

namespace graft::host {

/// True if standard error is a terminal that can write over a line.
[[nodiscard]] bool showsErrorsOnTerminal();

} // namespace graft::host
