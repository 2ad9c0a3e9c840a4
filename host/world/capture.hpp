// Taking a snapshot.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Only between ticks. It runs no plugin code.
[[nodiscard]] Snapshot capture(World& world);

} // namespace graft::host
