#include "worker/solver/distance_field.hpp"

#include "world/physics/surfaces.hpp"

#include <array>
#include <limits>
#include <queue>

namespace graft::host::searching {
namespace {

constexpr std::array<GridCell, 4> neighbourSteps{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}};

GridCell operator+(GridCell cell, GridCell step) {
    return {cell.column + step.column, cell.row + step.row};
}

char markOf(const TileKind& kind) {
    return kind.solid == allSides && !kind.isSlope() ? SearchFindings::wall : SearchFindings::tile;
}

} // namespace

Terrain::Terrain(const TileGrid& grid, const std::vector<bool>& isHazard)
    : columns(extentOf(grid).column), rows(extentOf(grid).row) {
    if (!isSmallEnoughToScan(grid)) {
        return;
    }
    marks.assign(indexOf({0, rows}), SearchFindings::open);
    grid.forEachIn(grid.bounds(), [&](const TileKind& kind, const graft_cell& cell) {
        const auto index = static_cast<std::size_t>(&kind - grid.kinds.data());
        char& mark = marks[indexOf(cellIn(grid, Rect{cell.area}.center()))];
        if (mark != SearchFindings::wall) {
            mark = index < isHazard.size() && isHazard[index] ? char{SearchFindings::hazard}
                                                              : markOf(kind);
        }
    });
}

int Terrain::costOf(GridCell cell, GridCell step) const {
    constexpr int jumpHeight = 3;
    // A wall costs a lot but can be crossed, because a plugin may remove it.
    if (markAt(cell) == SearchFindings::wall) {
        return 150;
    }
    if (markAt(cell) == SearchFindings::hazard) {
        return 30;
    }
    for (int below = 0; below <= 2 * jumpHeight; ++below) {
        const char mark = markAt(cell + GridCell{0, below});
        if (mark == SearchFindings::hazard) {
            break;
        }
        if (mark != SearchFindings::open) {
            return below <= jumpHeight + 1 ? 1 : 2 + (step.row < 0 ? 6 : 0);
        }
    }
    return step.row < 0 ? 12 : 1 + std::abs(step.column);
}

DistanceField::DistanceField(const Terrain& ground, std::span<const GridCell> targets)
    : terrain(&ground), firstTarget(targets.front()) {
    if (!ground.isScanned()) {
        return;
    }
    distances.assign(ground.indexOf({0, ground.rows}), std::numeric_limits<int>::max());
    using Entry = std::tuple<int, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    for (const GridCell target : targets) {
        distances[ground.indexOf(target)] = 0;
        frontier.emplace(0, target.column, target.row);
    }
    while (!frontier.empty()) {
        const auto [distance, column, row] = frontier.top();
        frontier.pop();
        const GridCell cell{column, row};

        for (const GridCell step : neighbourSteps) {
            const GridCell next = cell + GridCell{-step.column, -step.row};
            const int further = distance + ground.costOf(cell, step);
            if (ground.contains(next) && further < distances[ground.indexOf(next)]) {
                distances[ground.indexOf(next)] = further;
                frontier.emplace(further, next.column, next.row);
            }
        }
    }
}

int DistanceField::at(GridCell cell) const {
    if (distances.empty()) {
        return std::abs(cell.column - firstTarget.column) + std::abs(cell.row - firstTarget.row);
    }
    return distances[terrain->indexOf(cell)];
}

GridCell DistanceField::headingAt(GridCell cell) const {
    constexpr int lookAhead = 5;
    GridCell ahead = cell;
    for (int i = 0; i < lookAhead; ++i) {
        const GridCell from = ahead;
        int least = std::numeric_limits<int>::max();
        for (const GridCell step : neighbourSteps) {
            const GridCell next = from + step;
            if (terrain->contains(next) && at(next) < at(from) &&
                at(next) + terrain->costOf(next, step) < least) {
                least = at(next) + terrain->costOf(next, step);
                ahead = next;
            }
        }
    }
    return {ahead.column - cell.column, ahead.row - cell.row};
}

} // namespace graft::host::searching
