// One camera for several heroes.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Aims at all the heroes that are up, or at the leader if they are too far apart. It drops a
/// `World::cameraZone` that only some of them are in. False if it has no hero to aim at.
bool followParty(World& world);

} // namespace graft::host
