// A Tiled map's tiles in the grid: their collision shapes, and several of them in one cell.
#pragma once

#include "world/tiles/tile_grid.hpp"

namespace graft::host {

/// Narrows the shape that its type gave a kind to the prefab's outlines, and moves it by the
/// prefab's shift. With no type, the outlines are plain ground.
void fitToMap(TileGrid& grid, TileKind& kind, const Prefab& prefab);

/// Fills the cells from the level's layers and objects. Throws an Error past a limit.
void layMapTiles(TileGrid& grid, const Level& level);

} // namespace graft::host
