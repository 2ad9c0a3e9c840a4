// Carries out a command line.
#pragma once

#include "cli/arguments.hpp"

namespace graft::host {

/// Throws an Error if the command fails.
ExitStatus runCommand(const Arguments& arguments);

// The commands that have a file of their own.
[[nodiscard]] ExitStatus runSolve(const Arguments& arguments);
[[nodiscard]] ExitStatus runArt(const Arguments& arguments);
[[nodiscard]] ExitStatus runTiled(const Arguments& arguments);
[[nodiscard]] ExitStatus runDev(const Arguments& arguments);
[[nodiscard]] ExitStatus renderLevel(const Arguments& arguments);

} // namespace graft::host
