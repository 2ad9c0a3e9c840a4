#include "world/collision.hpp"

#include <graft/math.hpp>

namespace graft::host {
namespace {

constexpr std::uint32_t allSides =
    GRAFT_SIDE_LEFT | GRAFT_SIDE_RIGHT | GRAFT_SIDE_TOP | GRAFT_SIDE_BOTTOM;

CellSpan cellsUnder(const GridAxis& axis, float start, float size) {
    const float skin = axis.skin();
    return axis.cellsBetween(start + skin, start + std::max(size - skin, skin));
}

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

bool moveAcross(const TileGrid& grid, graft_rect& box, float distance) {
    const CellSpan rows = cellsUnder(grid.down, box.y, box.h);
    const std::uint32_t face = distance > 0 ? GRAFT_SIDE_LEFT : GRAFT_SIDE_RIGHT;
    const float before = box.x;
    const bool hitTile = sweep(grid.across, box.x, box.w, distance, [&](int column) {
        for (int row = rows.first; row <= rows.last; ++row) {
            if ((grid.at(column, row).solid & face) != 0) {
                return true;
            }
        }
        return false;
    });
    const float wanted = box.x;
    box.x = clamp(wanted, std::min(before, 0.F), std::max(before, grid.bounds().w - box.w));
    return hitTile || box.x != wanted;
}

bool moveDown(const TileGrid& grid, graft_rect& box, float distance, bool drops) {
    const CellSpan columns = cellsUnder(grid.across, box.x, box.w);
    const std::uint32_t face = distance >= 0 ? GRAFT_SIDE_TOP : GRAFT_SIDE_BOTTOM;
    return sweep(grid.down, box.y, box.h, distance, [&](int row) {
        for (int column = columns.first; column <= columns.last; ++column) {
            const std::uint32_t solid = grid.at(column, row).solid;
            if ((solid & face) != 0 && !(drops && solid == GRAFT_SIDE_TOP)) {
                return true;
            }
        }
        return false;
    });
}

// Slides a rising box off the corner that it would hit, if a short slide lets it rise unhindered.
bool clearCorner(const TileGrid& grid, graft_rect& box, const graft_move& move) {
    const CellSpan columns = cellsUnder(grid.across, box.x, box.w);
    for (const float x :
         {grid.across.edge(columns.first + 1), grid.across.edge(columns.last) - box.w}) {
        graft_rect slid = box;
        if (std::abs(x - box.x) <= move.corner_correction && !moveAcross(grid, slid, x - box.x) &&
            !moveDown(grid, slid, move.by.y, false)) {
            box = slid;
            return true;
        }
    }
    return false;
}

bool isFree(const TileGrid& grid, const Rect& box) {
    bool isClear = box.x >= 0 && box.right() <= grid.bounds().w;
    const float skin = std::max(grid.across.skin(), grid.down.skin());
    grid.forEachIn(box.grown(-skin), [&](const TileKind& kind, const graft_cell&) {
        isClear = isClear && kind.solid != allSides;
    });
    return isClear;
}

} // namespace

std::uint32_t moveThrough(const TileGrid& grid, graft_rect& box, const graft_move& move) {
    std::uint32_t blocked = 0;
    if (move.by.x != 0 && moveAcross(grid, box, move.by.x)) {
        blocked |= move.by.x > 0 ? GRAFT_SIDE_RIGHT : GRAFT_SIDE_LEFT;
    }
    graft_rect moved = box;
    if (moveDown(grid, moved, move.by.y, (move.options & GRAFT_MOVE_DROP) != 0)) {
        if (move.by.y < 0 && move.corner_correction > 0 && clearCorner(grid, box, move)) {
            return blocked;
        }
        blocked |= move.by.y >= 0 ? GRAFT_SIDE_BOTTOM : GRAFT_SIDE_TOP;
    }
    box = moved;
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
    for (int row = std::max(homeRow - reach, -1); row < std::min(homeRow + reach, grid.down.count);
         ++row) {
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
