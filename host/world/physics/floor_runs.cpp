#include "world/physics/floor_runs.hpp"

#include "world/physics/sweep.hpp"

namespace graft::host {

void FloorRuns::measure(const TileGrid& grid, const graft_rect& box, float heading,
                        Run& run) const {
    constexpr int cellsAhead = 6;
    // More than a skin and any rounding, so that a sweep would look at no cell outside the run.
    const float margin = 4 * grid.across.skin();
    const CellSpan rows = cellsUnder(grid.down, box.y, box.h);
    const LeadingEdge feet{grid.down, box.y, box.h, 0};
    const int floorRow = grid.down.cellAt(feet.before) + 1;
    const bool rests =
        grid.down.cellAt(feet.after) >= floorRow && grid.down.edge(floorRow) - box.h == box.y;
    CellSpan columns = cellsUnder(grid.across, box.x, box.w);
    if (!rests || margin >= 1 || box.w < 0 || columns.last < columns.first ||
        !grid.contains(columns.first, floorRow)) {
        return;
    }
    const TileKind& floor = grid.at(columns.first, floorRow);
    const auto isClear = [&](int column) {
        bool isSo = grid.contains(column, floorRow) && &grid.at(column, floorRow) == &floor;
        for (int row = rows.first; isSo && row <= rows.last; ++row) {
            isSo = grid.at(column, row).solid == 0;
        }
        return isSo;
    };
    for (int column = columns.first; column <= columns.last; ++column) {
        if ((floor.solid & GRAFT_SIDE_TOP) == 0 || !isClear(column)) {
            return;
        }
    }
    for (int i = heading > 0 ? cellsAhead : 1; i > 0 && isClear(columns.last + 1); --i) {
        ++columns.last;
    }
    for (int i = heading < 0 ? cellsAhead : 1; i > 0 && isClear(columns.first - 1); --i) {
        --columns.first;
    }
    run = {grid.across.edge(columns.first) + margin,
           grid.across.edge(columns.last + 1) - box.w - margin,
           grid.down.edge(floorRow) - box.h,
           box.w,
           box.h,
           floor.surface,
           edition};
}

} // namespace graft::host
