// Carries out a command line.
#pragma once

#include "cli/arguments.hpp"

namespace graft::host {

/// Throws an Error if the command fails.
ExitStatus runCommand(const Arguments& arguments);

} // namespace graft::host
