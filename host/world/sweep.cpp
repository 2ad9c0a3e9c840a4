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
        const int last = std::min(axis.cellAt(front + std::max(distance, skin)), axis.last);
        for (int line = axis.cellAt(front - skin) + 1; line <= last; ++line) {
            if (blocks(line)) {
                start = axis.edge(line) - size;
                return true;
            }
        }
    } else {
        const int last = std::max(axis.cellAt(start + distance), axis.first);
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

/// A box's move along one axis, which meets `face` of what is in its way.
struct Approach {
    Approach(const TileGrid& grid, const graft_rect& box, std::uint32_t side, bool isDropping)
        : face(side), drops(isDropping),
          isDown(face == GRAFT_SIDE_TOP || face == GRAFT_SIDE_BOTTOM),
          skin(std::max(grid.across.skin(), grid.down.skin())), along(extentOf(box, isDown)),
          beside(extentOf(box, !isDown)) {}

    // Pulls `reached` back to `other`, if that is between the box and there.
    bool stopAt(const Rect& other, std::uint32_t sides, float& reached) const {
        const Extent side = extentOf(other, !isDown);
        if ((sides & face) == 0 || (drops && sides == GRAFT_SIDE_TOP) ||
            side.start >= beside.end() - skin || side.end() <= beside.start + skin) {
            return false;
        }
        const bool isForward = face == GRAFT_SIDE_LEFT || face == GRAFT_SIDE_TOP;
        const Extent wall = extentOf(other, isDown);
        const float flush = isForward ? wall.start - along.size : wall.end();
        const bool isInWay = isForward ? flush >= along.start - skin &&
                                             flush <= std::max(reached, along.start + skin)
                                       : flush <= along.start + skin && flush >= reached;
        reached = isInWay ? flush : reached;
        return isInWay;
    }

    // Gives the first solid object.
    const SolidObject* stopAtSolids(const Obstacles& obstacles, float& reached) const {
        const SolidObject* first = nullptr;
        for (const SolidObject& other : obstacles.solids) {
            first = stopAt(other.box, other.solid.sides, reached) ? &other : first;
        }
        return first;
    }

    // Gives the tile that has the first collision shape.
    const TileKind* stopAtPieces(const TileGrid& grid, float& reached) const {
        const float start = std::min(along.start, reached);
        const float size = std::abs(reached - along.start) + along.size;
        const Rect path = isDown ? Rect{beside.start, start, beside.size, size}
                                 : Rect{start, beside.start, size, beside.size};
        const TileKind* first = nullptr;
        grid.forEachPieceNear(path.grown(skin), [&](const Piece& piece, const TileKind& kind) {
            first = stopAt(piece.box, piece.solid, reached) ? &kind : first;
        });
        return first;
    }

    std::uint32_t face;
    bool drops;
    bool isDown;
    float skin;
    Extent along;
    Extent beside;
};

// Pulls `reached` back to where a lower corner of `box` meets a slope, and gives that slope.
const TileKind* stopAtSlopes(const TileGrid& grid, const Rect& box, float& reached) {
    const float skin = grid.down.skin();
    const TileKind* first = nullptr;
    const Rect path{box.x, box.bottom() - skin, box.w, reached - box.y + 2 * skin};
    grid.forEachPieceNear(path, [&](const Piece& slope, const TileKind& kind) {
        if (!slope.isSlope() || slope.box.x >= box.right() || slope.box.right() <= box.x) {
            return;
        }
        const float flush = std::min(slope.surfaceAt(box.x), slope.surfaceAt(box.right())) - box.h;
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
    if (grid.hasPieces) {
        isStopped |= Approach{grid, box, face, false}.stopAtPieces(grid, reached) != nullptr;
    }
    if (!obstacles.solids.empty()) {
        isStopped |= Approach{grid, box, face, false}.stopAtSolids(obstacles, reached) != nullptr;
    }
    const Rect bounds = grid.bounds();
    box.x = clamp(reached, std::min(box.x, bounds.x), std::max(box.x, bounds.right() - box.w));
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
    if (grid.hasPieces) {
        const TileKind* shaped = Approach{grid, box, face, drops}.stopAtPieces(grid, reached);
        tile = shaped != nullptr ? shaped : tile;
    }
    if (grid.steepestSlope > 0 && distance >= 0) {
        const TileKind* slope = stopAtSlopes(grid, box, reached);
        tile = slope != nullptr ? slope : tile;
    }
    const SolidObject* object =
        obstacles.solids.empty()
            ? nullptr
            : Approach{grid, box, face, drops}.stopAtSolids(obstacles, reached);
    box.y = reached;
    if (object != nullptr) {
        footing = {object->handle, object->solid.velocity, object->solid.surface};
    } else if (tile != nullptr) {
        footing = {0, {}, tile->surface};
    }
    return object != nullptr || tile != nullptr;
}

} // namespace graft::host
