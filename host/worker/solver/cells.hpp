// A search counts cells from the level's top left corner, wherever that is.
#pragma once

#include "model/search_order.hpp"
#include "world/tiles/tile_grid.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host::searching {

/// Its columns and rows; at least one of each.
[[nodiscard]] inline GridCell extentOf(const TileGrid& grid) {
    const Rect bounds = grid.bounds();
    return {std::max(static_cast<int>(std::lround(bounds.w / grid.across.cellSize)), 1),
            std::max(static_cast<int>(std::lround(bounds.h / grid.down.cellSize)), 1)};
}

/// The nearest, for a point outside the level.
[[nodiscard]] inline GridCell cellIn(const TileGrid& grid, Vec2 point) {
    const auto along = [](float offset, float side, int count) {
        const double cells = double{offset} / double{side};
        return cells > 0 ? static_cast<int>(std::min(cells, count - 1.0)) : 0;
    };
    const GridCell extent = extentOf(grid);
    const Vec2 offset = point - grid.bounds().corner();
    return {along(offset.x, grid.across.cellSize, extent.column),
            along(offset.y, grid.down.cellSize, extent.row)};
}

/// Whether it is small enough for a search to look at every cell before it begins.
[[nodiscard]] inline bool isSmallEnoughToScan(const TileGrid& grid) {
    constexpr std::int64_t mostCells = 1 << 19;
    const GridCell extent = extentOf(grid);
    return std::int64_t{extent.column} * extent.row <= mostCells;
}

} // namespace graft::host::searching
