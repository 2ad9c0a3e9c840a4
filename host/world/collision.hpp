// Moving a rectangle through the tile grid.
#pragma once

#include "world/tile_grid.hpp"

namespace graft::host {

/// Moves across and then down, looking at every cell on the way. The level's left and right edges
/// are walls. Gives the sides of `box` that were stopped.
std::uint32_t moveThrough(const TileGrid& grid, graft_rect& box, const graft_move& move);

/// The nearest place for `box` that is inside the level's sides and clear of solid tiles, or `box`
/// itself if there is none.
[[nodiscard]] Rect nearestFreePlace(const TileGrid& grid, Rect box);

} // namespace graft::host
