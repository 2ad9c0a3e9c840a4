// `graft dev`: plays the project in this folder, and builds it again on each save.
#pragma once

#include "cli/arguments.hpp"

namespace graft::host {

/// Throws an Error if the command fails.
[[nodiscard]] ExitStatus runDev(const Arguments& arguments);

} // namespace graft::host
