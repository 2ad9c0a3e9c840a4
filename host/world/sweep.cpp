#include "world/sweep.hpp"

#include <graft/math.hpp>

namespace graft::host {
namespace {

// Moves `start` by `distance`, unless `blocks(line)` is true of a line of cells on the way.
// A box that stands still is stopped by what it rests against in the forward direction.
template <class Blocks>
bool sweep(const GridAxis& axis, float& start, float size, float distance, const Blocks& blocks) {
    const float skin = axis.skin();
    if (distance >= 0) {
        const float front = start + size;
        const int last = std::min(axis.cellAt(front + std::max(distance, skin)), axis.count - 1);
        for (int line = axis.cellAt(front - skin) + 1; line <= last; ++line) {
            if (blocks(line)) {
                start = axis.edge(line) - size;
                return true;
            }
        }
    } else {
        const int last = std::max(axis.cellAt(start + distance), 0);
        for (int line = axis.cellAt(start + skin) - 1; line >= last; --line) {
            if (blocks(line)) {
                start = axis.edge(line + 1);
                return true;
            }
        }
    }
    start += distance;
    return false;
}

// One direction of a rectangle, so that both axes share the code for solid objects.
struct Extent {
    float start;
    float size;

    [[nodiscard]] float end() const { return start + size; }
};

Extent extentOf(const graft_rect& box, bool isDown) {
    return isDown ? Extent{box.y, box.h} : Extent{box.x, box.w};
}

// Pulls `reached` back to the first solid object between `box` and there, and gives that object.
const SolidObject* stopAtSolids(const Obstacles& obstacles, const graft_rect& box, bool isDown,
                                std::uint32_t face, bool drops, float& reached) {
    const float skin = std::max(obstacles.grid.across.skin(), obstacles.grid.down.skin());
    const bool isForward = face == GRAFT_SIDE_LEFT || face == GRAFT_SIDE_TOP;
    const Extent along = extentOf(box, isDown);
    const Extent beside = extentOf(box, !isDown);
    const SolidObject* first = nullptr;
    for (const SolidObject& other : obstacles.solids) {
        const Extent side = extentOf(other.box, !isDown);
        if ((other.solid.sides & face) == 0 || (drops && other.solid.sides == GRAFT_SIDE_TOP) ||
            side.start >= beside.end() - skin || side.end() <= beside.start + skin) {
            continue;
        }
        const Extent wall = extentOf(other.box, isDown);
        const float flush = isForward ? wall.start - along.size : wall.end();
        if (isForward
                ? flush >= along.start - skin && flush <= std::max(reached, along.start + skin)
                : flush <= along.start + skin && flush >= reached) {
            reached = flush;
            first = &other;
        }
    }
    return first;
}

// Pulls `reached` back to where a lower corner of `box` meets a slope, and gives that slope.
const TileKind* stopAtSlopes(const TileGrid& grid, const Rect& box, float& reached) {
    const float skin = grid.down.skin();
    const TileKind* first = nullptr;
    const Rect path{box.x, box.bottom() - skin, box.w, reached - box.y + 2 * skin};
    grid.forEachIn(path, [&](const TileKind& kind, const graft_cell& cell) {
        if (!kind.isSlope() || cell.area.x >= box.right() || Rect{cell.area}.right() <= box.x) {
            return;
        }
        const float flush = std::min(slopeSurface(kind, cell.area, box.x),
                                     slopeSurface(kind, cell.area, box.right())) -
                            box.h;
        if (flush >= box.y - skin && flush <= std::max(reached, box.y + skin)) {
            reached = flush;
            first = &kind;
        }
    });
    return first;
}

// Of the tiles in a row that stop a box, the one under its middle, or else any. Null if none does.
const TileKind* blockerIn(const TileGrid& grid, const graft_rect& box, int row, std::uint32_t face,
                          bool drops) {
    const CellSpan columns = cellsUnder(grid.across, box.x, box.w);
    const TileKind* found = nullptr;
    for (int column = columns.first; column <= columns.last; ++column) {
        const TileKind& kind = grid.at(column, row);
        if ((kind.solid & face) != 0 && !(drops && kind.solid == GRAFT_SIDE_TOP) &&
            (found == nullptr || grid.across.edge(column) <= box.x + box.w / 2)) {
            found = &kind;
        }
    }
    return found;
}

} // namespace

CellSpan cellsUnder(const GridAxis& axis, float start, float size) {
    const float skin = axis.skin();
    return axis.cellsBetween(start + skin, start + std::max(size - skin, skin));
}

bool sweepAcross(const Obstacles& obstacles, graft_rect& box, float distance) {
    if (distance == 0) {
        return false;
    }
    const TileGrid& grid = obstacles.grid;
    const CellSpan rows = cellsUnder(grid.down, box.y, box.h);
    const std::uint32_t face = distance > 0 ? GRAFT_SIDE_LEFT : GRAFT_SIDE_RIGHT;
    float reached = box.x;
    bool isStopped = sweep(grid.across, reached, box.w, distance, [&](int column) {
        for (int row = rows.first; row <= rows.last; ++row) {
            if ((grid.at(column, row).solid & face) != 0) {
                return true;
            }
        }
        return false;
    });
    if (!obstacles.solids.empty()) {
        isStopped |= stopAtSolids(obstacles, box, false, face, false, reached) != nullptr;
    }
    box.x = clamp(reached, std::min(box.x, 0.F), std::max(box.x, grid.bounds().w - box.w));
    return isStopped || box.x != reached;
}

bool sweepDown(const Obstacles& obstacles, graft_rect& box, float distance, bool drops,
               Footing& footing) {
    const TileGrid& grid = obstacles.grid;
    const std::uint32_t face = distance >= 0 ? GRAFT_SIDE_TOP : GRAFT_SIDE_BOTTOM;
    float reached = box.y;
    const TileKind* tile = nullptr;
    sweep(grid.down, reached, box.h, distance,
          [&](int row) { return (tile = blockerIn(grid, box, row, face, drops)) != nullptr; });
    if (grid.steepestSlope > 0 && distance >= 0) {
        const TileKind* slope = stopAtSlopes(grid, box, reached);
        tile = slope != nullptr ? slope : tile;
    }
    const SolidObject* object = obstacles.solids.empty()
                                    ? nullptr
                                    : stopAtSolids(obstacles, box, true, face, drops, reached);
    box.y = reached;
    if (object != nullptr) {
        footing = {object->handle, object->solid.velocity, object->solid.surface};
    } else if (tile != nullptr) {
        footing = {0, {}, tile->surface};
    }
    return object != nullptr || tile != nullptr;
}

} // namespace graft::host
