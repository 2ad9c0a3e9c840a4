// One fixed step of the world.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Timers; updates; spawns and removals; overlaps; spawns and removals again; the camera.
void tick(World& world, const Input& input);

} // namespace graft::host
