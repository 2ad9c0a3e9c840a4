// `graft render`: a whole level as one picture.
#pragma once

#include "cli/arguments.hpp"

namespace graft::host {

[[nodiscard]] ExitStatus renderLevel(const Arguments& arguments);

} // namespace graft::host
