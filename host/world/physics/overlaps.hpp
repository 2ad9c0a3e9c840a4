// Telling objects and tiles what touches them.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Calls `on_leave`, `on_enter` and `on_overlap`, pair by pair in the order of their ids.
void reportOverlaps(World& world);

void reportTouchedTiles(World& world);

} // namespace graft::host
