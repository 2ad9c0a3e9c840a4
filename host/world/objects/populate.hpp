// Filling a world from its level.
#pragma once

#include "world/objects/properties.hpp"

namespace graft::host {

/// Starts the level in an empty world. Throws an Error if the level cannot be used.
void populate(World& world, const Setup& setup = {});

/// Constructs each placed object whose type is loaded now, and each missing singleton.
void spawnPending(World& world, OnMismatch onMismatch);

/// Puts what the camera follows where `before` was, or as near as the tiles allow.
void keepPlayerAt(World& world, const graft_body& before);

} // namespace graft::host
