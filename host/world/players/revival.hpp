// Heroes that are down or left behind, and how they come back beside another.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Null unless the seat's hero is there and is not down.
[[nodiscard]] const graft_body* standingBody(World& world, const Seat& seat);
/// The leader's, or else the first that is standing; 0 if none is.
[[nodiscard]] graft_handle standingHero(World& world);

/// Gets the seat's hero up, on safe ground next to `other`, or else in the very same place.
void putBeside(World& world, Seat& seat, graft_handle other);

/// For `start_life`. A hero that calls it only goes down, unless it was the last one up.
void endLife(World& world, graft_handle caller);

/// After all have moved. A hero that is down travels unseen with one that is up, so that a plugin
/// which goes for the first player goes for a living one.
void carryFallenHeroes(World& world);
/// After the camera has moved.
void fetchStragglers(World& world);

} // namespace graft::host
