// How far each cell is from a target, round walls and hazards. It knows nothing of jumps or doors,
// so it is a hint only.
#pragma once

#include "worker/solver/search_world.hpp"

#include <span>

namespace graft::host::searching {

/// The level's cells as they were at its start. A huge level is taken to be all open.
class Terrain {
public:
    /// `isHazard` is by kind of tile.
    Terrain(const TileGrid& grid, const std::vector<bool>& isHazard);

    [[nodiscard]] bool contains(GridCell cell) const {
        return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
    }
    [[nodiscard]] std::size_t indexOf(GridCell cell) const {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns) +
               static_cast<std::size_t>(cell.column);
    }
    [[nodiscard]] bool isScanned() const { return !marks.empty(); }
    [[nodiscard]] char markAt(GridCell cell) const {
        return isScanned() && contains(cell) ? marks[indexOf(cell)] : char{SearchFindings::open};
    }
    /// Of a step into `cell`. It is least near a floor, and great for a climb past a jump's height.
    [[nodiscard]] int costOf(GridCell cell, GridCell step) const;

    int columns;
    int rows;

private:
    std::string marks;
};

class DistanceField {
public:
    /// `targets` is not empty, and `ground` outlives the field.
    DistanceField(const Terrain& ground, std::span<const GridCell> targets);

    /// In cells of level floor.
    [[nodiscard]] int at(GridCell cell) const;
    /// The way that the next few steps toward a target lead.
    [[nodiscard]] GridCell headingAt(GridCell cell) const;

private:
    const Terrain* terrain;
    GridCell firstTarget;
    std::vector<int> distances; ///< empty in a huge level, which has straight lines instead
};

} // namespace graft::host::searching
