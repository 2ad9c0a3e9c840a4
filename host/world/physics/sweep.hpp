// Moving a rectangle along one axis until something stops it. Every body does so twice in each
// tick, so the part that deals with whole cells is inline.
#pragma once

#include "world/physics/surfaces.hpp"

#include <graft/math.hpp>

namespace graft::host {

/// What stopped a box on its way down.
struct GroundContact {
    graft_handle object = 0; ///< 0 for a tile
    graft_vec2 velocity{};
    graft_surface surface{1, 0};
};

[[nodiscard]] inline CellSpan cellsUnder(const GridAxis& axis, float start, float size) {
    const float skin = axis.skin();
    return axis.cellsBetween(start + skin, start + std::max(size - skin, skin));
}

/// The leading edge of a moving box, a skin short of where it is, and where it gets to.
struct LeadingEdge {
    LeadingEdge(const GridAxis& axis, float start, float size, float distance)
        : step(distance >= 0 ? 1 : -1) {
        // Both directions use one formula, since a branch on the direction would be mispredicted.
        const float sign = std::copysign(1.F, distance + 0.F); // the sum turns -0 into 0
        const float ahead = std::max(sign, 0.F);
        const float edge = start + size * ahead;
        before = edge - sign * axis.skin();
        after = edge + sign * std::max(std::abs(distance), axis.skin() * ahead);
    }

    int step;
    float before = 0;
    float after = 0;
};

/// Moves `start` by `distance`, unless `blocks(line)` is true of a line of cells on the way.
/// A box that stands still is stopped by what it rests against in the forward direction.
template <class Blocks>
void sweepCells(const GridAxis& axis, float& start, float size, float distance,
                const Blocks& blocks) {
    const auto [step, before, after] = LeadingEdge{axis, start, size, distance};
    const int last = axis.cellAt(after);
    for (int line = axis.cellAt(before) + step; (last - line) * step >= 0; line += step) {
        if (line >= axis.first && line <= axis.last && blocks(line)) {
            start = step > 0 ? axis.edge(line) - size : axis.edge(line + 1);
            return;
        }
    }
    start += distance;
}

/// Of the tiles in a row that stop a box, the one under its middle, or else any. Null if none does.
[[nodiscard]] inline const TileKind* blockerIn(const TileGrid& grid, const graft_rect& box, int row,
                                               std::uint32_t face, bool drops) {
    const CellSpan columns = cellsUnder(grid.across, box.x, box.w);
    const auto blocks = [&](const TileKind& kind) {
        return (kind.solid & face) != 0 && !(drops && kind.solid == GRAFT_SIDE_TOP);
    };
    if (columns.last >= columns.first && columns.last <= columns.first + 1) {
        // Mostly it is over one kind of tile, and then how many cells does not matter.
        const TileKind& left = grid.at(columns.first, row);
        if (&left == &grid.at(columns.last, row)) {
            return blocks(left) ? &left : nullptr;
        }
    }
    const TileKind* found = nullptr;
    for (int column = columns.first; column <= columns.last; ++column) {
        const TileKind& kind = grid.at(column, row);
        if (blocks(kind) && (found == nullptr || grid.across.edge(column) <= box.x + box.w / 2)) {
            found = &kind;
        }
    }
    return found;
}

/// True if it was stopped. Slopes do not stop it.
inline bool sweepAcross(const Obstacles& obstacles, graft_rect& box, float distance) {
    if (distance == 0) {
        return false;
    }
    const TileGrid& grid = obstacles.grid;
    const auto face = [&] { return distance > 0 ? GRAFT_SIDE_LEFT : GRAFT_SIDE_RIGHT; };
    Stop stop{box.x};
    sweepCells(grid.across, stop.reached, box.w, distance, [&](int column) {
        const CellSpan rows = cellsUnder(grid.down, box.y, box.h);
        for (int row = rows.first; row <= rows.last && stop.tile == nullptr; ++row) {
            const TileKind& kind = grid.at(column, row);
            stop.tile = (kind.solid & face()) != 0 ? &kind : nullptr;
        }
        return stop.tile != nullptr;
    });
    if (grid.hasPieces || !obstacles.solids.empty()) {
        stop = stopAtShapes(obstacles, box, face(), false, stop);
    }
    const Rect bounds = grid.bounds();
    box.x = clamp(stop.reached, std::min(box.x, bounds.x), std::max(box.x, bounds.right() - box.w));
    return stop.tile != nullptr || stop.object != nullptr || box.x != stop.reached;
}

/// True if it was stopped; a distance of 0 is stopped by what the box rests on. With `drops`, what
/// is solid on top only does not count.
inline bool sweepDown(const Obstacles& obstacles, graft_rect& box, float distance, bool drops,
                      GroundContact& footing) {
    const TileGrid& grid = obstacles.grid;
    const std::uint32_t face = distance >= 0 ? GRAFT_SIDE_TOP : GRAFT_SIDE_BOTTOM;
    Stop stop{box.y};
    sweepCells(grid.down, stop.reached, box.h, distance, [&](int row) {
        stop.tile = blockerIn(grid, box, row, face, drops);
        return stop.tile != nullptr;
    });
    if (grid.hasPieces || grid.steepestSlope > 0 || !obstacles.solids.empty()) {
        stop = stopAtShapes(obstacles, box, face, drops, stop);
    }
    box.y = stop.reached;
    if (const SolidObject* object = stop.object) {
        footing = {object->handle, object->solid.velocity, object->solid.surface};
    } else if (stop.tile != nullptr) {
        footing = {0, {}, stop.tile->surface};
    }
    return stop.object != nullptr || stop.tile != nullptr;
}

} // namespace graft::host
