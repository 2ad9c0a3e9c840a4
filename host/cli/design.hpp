// The commands for level designers: `solve` and `tiled`.
#pragma once

#include "cli/arguments.hpp"

namespace graft::host {

// Each throws an Error if the command fails.
[[nodiscard]] ExitStatus runSolve(const Arguments& arguments);
[[nodiscard]] ExitStatus runTiled(const Arguments& arguments);

} // namespace graft::host
