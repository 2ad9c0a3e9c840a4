#include "world/physics/collision.hpp"

#include "world/physics/sweep.hpp"

#include <graft/math.hpp>

#include <optional>

namespace graft::host {
namespace {

// Slides a rising box off the corner that it would hit, if a short slide lets it rise unhindered.
[[gnu::noinline]] std::optional<graft_rect> pastCorner(const Obstacles& obstacles, graft_rect box,
                                                       const graft_move& move) {
    const GridAxis& across = obstacles.grid.across;
    const CellSpan columns = cellsUnder(across, box.x, box.w);
    for (const float x : {across.edge(columns.first + 1), across.edge(columns.last) - box.w}) {
        graft_rect slid = box;
        GroundContact ignored;
        if (std::abs(x - box.x) <= move.corner_correction &&
            !sweepAcross(obstacles, slid, x - box.x) &&
            !sweepDown(obstacles, slid, move.by.y, false, ignored)) {
            return slid;
        }
    }
    return std::nullopt;
}

bool isNearSlope(const TileGrid& grid, const Rect& box, float distance) {
    bool isNear = false;
    const Rect path{box.x + std::min(distance, 0.F), box.y, box.w + std::abs(distance), box.h};
    grid.forEachPieceNear(path.grown(grid.down.cellSize), [&](const Piece& piece, const TileKind&) {
        isNear = isNear || piece.isSlope();
    });
    return isNear;
}

bool isSunkInSlope(const TileGrid& grid, const Rect& box) {
    const Rect inner = box.grown(-grid.skin());
    bool isSunk = false;
    grid.forEachPieceNear(inner, [&](const Piece& piece, const TileKind&) {
        const bool isBeside = inner.x < piece.box.right() && inner.right() >= piece.box.x;
        isSunk = isSunk || (piece.isSlope() && isBeside && inner.y < piece.box.bottom() &&
                            inner.bottom() >
                                std::min(piece.surfaceAt(inner.x), piece.surfaceAt(inner.right())));
    });
    return isSunk;
}

// One short stride: up as far as the steepest slope could rise, across, and down onto the ground.
bool stride(const Obstacles& obstacles, graft_rect& box, float distance, bool keepsToGround) {
    const float rise = std::abs(distance) * obstacles.grid.steepestSlope;
    GroundContact ignored;
    graft_rect moved = box;
    sweepDown(obstacles, moved, -rise, false, ignored);
    bool isStopped = sweepAcross(obstacles, moved, distance);
    sweepDown(obstacles, moved, box.y - moved.y, false, ignored);
    // Lifted, it may have met a ledge that it would have passed under.
    if (graft_rect level = box; isStopped && !sweepAcross(obstacles, level, distance) &&
                                !isSunkInSlope(obstacles.grid, level)) {
        moved = level;
        isStopped = false;
    }
    if (isSunkInSlope(obstacles.grid, moved) && !isSunkInSlope(obstacles.grid, box)) {
        return true;
    }
    box = moved;
    if (keepsToGround &&
        sweepDown(obstacles, moved, rise + obstacles.grid.down.skin(), false, ignored)) {
        box = moved;
    }
    return isStopped;
}

[[gnu::noinline]] bool moveAmongSlopes(const Obstacles& obstacles, graft_rect& box, Vec2 by) {
    // Short enough that its lift cannot carry a box over a wall.
    constexpr float longestStride = 2;
    const TileGrid& grid = obstacles.grid;
    if (by.x == 0 || !isNearSlope(grid, box, by.x)) {
        return sweepAcross(obstacles, box, by.x);
    }
    GroundContact ignored;
    const bool keepsToGround = by.y >= 0 && sweepDown(obstacles, box, 0, false, ignored);
    const float distance = clamp(by.x, -grid.bounds().w, grid.bounds().w);
    const int strides = static_cast<int>(std::ceil(std::abs(distance) / longestStride));
    for (int i = 0; i < strides; ++i) {
        if (stride(obstacles, box, distance / static_cast<float>(strides), keepsToGround)) {
            return true;
        }
    }
    return false;
}

bool isFree(const TileGrid& grid, const Rect& box) {
    bool isClear = box.x >= grid.bounds().x && box.right() <= grid.bounds().right();
    const float skin = grid.skin();
    grid.forEachIn(box.grown(-skin), [&](const TileKind& kind, const graft_cell&) {
        isClear = isClear && kind.solid != allSides;
    });
    grid.forEachPieceNear(box, [&](const Piece& piece, const TileKind&) {
        isClear = isClear && !(piece.solid == allSides && piece.box.overlaps(box.grown(-skin)));
    });
    return isClear;
}

} // namespace

[[gnu::flatten]] [[gnu::noinline]] std::uint32_t moveThrough(const Obstacles& obstacles,
                                                             graft_rect& box, graft_move& move) {
    const Vec2 by = move.by;
    std::uint32_t blocked = 0;
    if (obstacles.grid.steepestSlope > 0 ? moveAmongSlopes(obstacles, box, by)
                                         : sweepAcross(obstacles, box, by.x)) {
        blocked = by.x > 0 ? GRAFT_SIDE_RIGHT : GRAFT_SIDE_LEFT;
    }
    const float top = box.y;
    GroundContact footing;
    if (sweepDown(obstacles, box, by.y, (move.flags & GRAFT_MOVE_DROP) != 0, footing)) {
        if (by.y >= 0) {
            blocked |= GRAFT_SIDE_BOTTOM;
        } else {
            const std::optional<graft_rect> slid =
                move.corner_correction > 0 ? pastCorner(obstacles, {box.x, top, box.w, box.h}, move)
                                           : std::nullopt;
            box = slid.value_or(box);
            blocked |= slid ? 0 : GRAFT_SIDE_TOP;
            footing = {};
        }
    }
    move.blocked = blocked;
    move.ground = footing.object;
    move.ground_velocity = footing.velocity;
    move.surface = footing.surface;
    return blocked;
}

Rect nearestFreePlace(const TileGrid& grid, Rect box) {
    if (isFree(grid, box)) {
        return box;
    }
    // Try standing in each cell around, and in the row above the level, which is always open.
    constexpr int reach = 64;
    const int homeColumn = grid.across.cellAt(box.center().x);
    const int homeRow = grid.down.cellAt(box.bottom() - grid.down.skin());
    Rect best = box;
    float nearest = GRAFT_COORDINATE_LIMIT;
    for (int row = std::max(homeRow - reach, grid.down.first - 1);
         row < std::min(homeRow + reach, grid.down.last + 1); ++row) {
        for (int column = homeColumn - reach; column <= homeColumn + reach; ++column) {
            Rect place = box;
            place.setFeet(Rect{grid.cell(column, row).area}.feet());
            const float distance = (place.corner() - box.corner()).length();
            if (distance < nearest && isFree(grid, place)) {
                nearest = distance;
                best = place;
            }
        }
    }
    return best;
}

} // namespace graft::host
