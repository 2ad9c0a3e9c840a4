// Nearly every move is shorter than a cell, well inside the level, and near nothing but whole
// cells. This settles those with a quarter of the work of a sweep, and to the same bit.
#pragma once

#include "world/physics/lanes.hpp"
#include "world/physics/sweep.hpp"

namespace graft::host {

/// For a box and a move that are in range, in a grid with no slopes or shapes. False, with nothing
/// changed, if the move needs `moveThrough`.
[[nodiscard]] inline bool tryShortMove(const TileGrid& grid, graft_rect& box, graft_move& move) {
    const Vec2 by = move.by;
    const float x = by.x == 0 ? box.x : box.x + by.x;
    // Of the box's front before and after the move, and of its two ends.
    const auto placesAlong = [](const GridAxis& axis, float start, float end, float size,
                                float distance) {
        const LeadingEdge front{axis, start, size, distance};
        const float skin = axis.skin();
        return lanes::Floats{front.before, front.after, end + skin,
                             end + std::max(size - skin, skin)} /
               axis.cellSize;
    };
    const lanes::Floats across = placesAlong(grid.across, box.x, x, box.w, by.x);
    const lanes::Floats down = placesAlong(grid.down, box.y, box.y, box.h, by.y);
    // The outermost columns are left out, since the level's sides are walls.
    const auto isOutside = [](lanes::Floats cells, const GridAxis& axis, float border) {
        return (cells < axis.beforeFirst + 1 + border) | (cells >= axis.afterLast - border);
    };
    if (lanes::bitsOf(isOutside(across, grid.across, 1) | isOutside(down, grid.down, 0)) != 0) {
        return false;
    }
    const lanes::Ints columns = lanes::floor(across);
    const lanes::Ints rows = lanes::floor(down);
    if (by.x != 0 && columns[0] != columns[1]) {
        if (std::abs(columns[1] - columns[0]) > 1) {
            return false;
        }
        for (int row = rows[2]; row <= rows[3]; ++row) {
            if (grid.at(columns[1], row).solid != 0) {
                return false;
            }
        }
    }
    const TileKind* floor = nullptr;
    if (rows[0] != rows[1]) {
        const TileKind& kind = grid.at(columns[2], rows[1]);
        if (by.y < 0 || move.flags != 0 || rows[1] != rows[0] + 1 || columns[3] > columns[2] + 1 ||
            &kind != &grid.at(columns[3], rows[1])) {
            return false;
        }
        floor = (kind.solid & GRAFT_SIDE_TOP) != 0 ? &kind : nullptr;
    }
    box.x = x;
    box.y = floor != nullptr ? grid.down.edge(rows[1]) - box.h : box.y + by.y;
    move.blocked = floor != nullptr ? std::uint32_t{GRAFT_SIDE_BOTTOM} : 0U;
    move.ground = 0;
    move.ground_velocity = {};
    move.surface = floor != nullptr ? floor->surface : GroundContact{}.surface;
    return true;
}

} // namespace graft::host
