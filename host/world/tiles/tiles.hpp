// Making the tile grid's kinds from plugins' types, and editing its cells.
#pragma once

#include "world/objects/properties.hpp"
#include "world/tiles/tile_grid.hpp"

#include <span>

namespace graft::host {

/// Makes a tile of each prefab whose type is one, and puts them in their cells. `known` are prefabs
/// that are tiles even if their plugin has gone. In a world that has been cleared, it lays the
/// cells again only if they would differ.
void makeTiles(World& world, OnMismatch onMismatch, std::span<const std::uint32_t> known = {});

void destroyTileObjects(World& world);

/// The empty name clears the cell. A type that is not loaded leaves a placeholder.
void setTile(World& world, int column, int row, const std::string& type);

/// What a plugin is told of a cell. One that is partly filled has the sides of its parts.
void readShapeOfCell(const TileGrid& grid, int column, int row, graft_tile_shape& shape);

/// Narrows the shape that its type gave a kind to the prefab's outlines, and moves it by the
/// prefab's shift. With no type, the outlines are plain ground.
void fitToMap(TileGrid& grid, TileKind& kind, const Prefab& prefab);

/// Fills the cells from the level's stacked things, layers and objects. Throws an Error past a
/// limit.
void layMapTiles(TileGrid& grid, const Level& level);

} // namespace graft::host
