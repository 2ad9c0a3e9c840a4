// The table that plugins call. Each function checks its caller and its arguments, and then calls
// the world.
#pragma once

#include <graft/abi.h>

namespace graft::host {

[[nodiscard]] const graft_host& hostApi();

// The parts of the table that need a world.
void addWorldCalls(graft_host& table);
void addProgressCalls(graft_host& table);
void addEffectCalls(graft_host& table);

} // namespace graft::host
