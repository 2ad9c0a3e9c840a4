// Moving a rectangle among tiles and solid objects.
#pragma once

#include "world/physics/surfaces.hpp"

namespace graft::host {

/// Moves across and then down, looking at everything on the way. The level's left and right edges
/// are walls. Fills in the move's results, and gives its `blocked`.
std::uint32_t moveThrough(const Obstacles& obstacles, graft_rect& box, graft_move& move);

/// The nearest place for `box` that is inside the level's sides and clear of solid tiles, or `box`
/// itself if there is none.
[[nodiscard]] Rect nearestFreePlace(const TileGrid& grid, Rect box);

} // namespace graft::host
