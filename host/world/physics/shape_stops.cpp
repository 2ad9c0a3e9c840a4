#include "world/physics/surfaces.hpp"

namespace graft::host {
namespace {

// One direction of a rectangle, so that both axes share the code for solid objects.
struct Interval {
    float start;
    float size;

    [[nodiscard]] float end() const { return start + size; }
};

Interval intervalOf(const graft_rect& box, bool isDown) {
    return isDown ? Interval{box.y, box.h} : Interval{box.x, box.w};
}

/// A box's move along one axis, which meets `face` of what is in its way.
struct AxisMove {
    AxisMove(const TileGrid& grid, const graft_rect& box, std::uint32_t side, bool isDropping)
        : face(side), drops(isDropping),
          isDown(face == GRAFT_SIDE_TOP || face == GRAFT_SIDE_BOTTOM), skin(grid.skin()),
          along(intervalOf(box, isDown)), beside(intervalOf(box, !isDown)) {}

    // Pulls `reached` back to `other`, if that is between the box and there.
    bool stopAt(const Rect& other, std::uint32_t sides, float& reached) const {
        const Interval side = intervalOf(other, !isDown);
        if ((sides & face) == 0 || (drops && sides == GRAFT_SIDE_TOP) ||
            side.start >= beside.end() - skin || side.end() <= beside.start + skin) {
            return false;
        }
        const bool isForward = face == GRAFT_SIDE_LEFT || face == GRAFT_SIDE_TOP;
        const Interval wall = intervalOf(other, isDown);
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
    Interval along;
    Interval beside;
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

} // namespace

Stop stopAtShapes(const Obstacles& obstacles, Rect box, std::uint32_t face, bool drops, Stop stop) {
    const TileGrid& grid = obstacles.grid;
    const AxisMove approach{grid, box, face, drops};
    if (grid.hasPieces) {
        const TileKind* shaped = approach.stopAtPieces(grid, stop.reached);
        stop.tile = shaped != nullptr ? shaped : stop.tile;
    }
    if (grid.steepestSlope > 0 && face == GRAFT_SIDE_TOP) {
        const TileKind* slope = stopAtSlopes(grid, box, stop.reached);
        stop.tile = slope != nullptr ? slope : stop.tile;
    }
    stop.object = approach.stopAtSolids(obstacles, stop.reached);
    return stop;
}

} // namespace graft::host
