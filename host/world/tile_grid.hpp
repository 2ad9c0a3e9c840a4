// The level's cells, and the kinds of tile in them.
#pragma once

#include "level/level.hpp"
#include "world/catalog.hpp"

#include <cmath>

namespace graft::host {

struct TileKind {
    const TypeInfo* type = nullptr; ///< null if this is no tile, or its plugin is gone
    std::byte* object = nullptr;
    std::string name; ///< empty if this is no tile
    std::uint32_t solid = 0;
    Rect touch;
    float slopeLeft = 0;
    float slopeRight = 0;
    graft_surface surface{1, 0};

    [[nodiscard]] bool isSlope() const { return slopeLeft != 0 || slopeRight != 0; }
};

/// Within bounds that cannot give what stands on it a huge speed.
[[nodiscard]] inline bool isUsable(const graft_surface& surface) {
    constexpr float largest = 1e4F;
    return std::abs(surface.grip) <= largest && std::abs(surface.speed) <= largest;
}

/// Cells from `first` to `last`; empty if `last` is lower.
struct CellSpan {
    int first;
    int last;
};

/// One direction of the grid.
struct GridAxis {
    int count = 0;
    float cellSize = 1;

    /// The cell that holds a coordinate, or the one just outside the grid.
    [[nodiscard]] int cellAt(float coordinate) const {
        const float cells = coordinate / cellSize;
        if (cells >= static_cast<float>(count)) {
            return count;
        }
        return cells >= 0 ? static_cast<int>(cells) : -1;
    }
    [[nodiscard]] CellSpan cellsBetween(float from, float to) const {
        return {std::max(cellAt(from), 0), std::min(cellAt(to), count - 1)};
    }
    [[nodiscard]] float edge(int cell) const { return static_cast<float>(cell) * cellSize; }
    /// How far a box that was put flush with a tile may be inside it, by a rounding error.
    [[nodiscard]] float skin() const { return std::max(1.F / 64, edge(count) * 0x1p-22F); }
};

struct TileGrid {
    explicit TileGrid(const Level& level)
        : across{static_cast<int>(level.columns), static_cast<float>(level.cellWidth)},
          down{static_cast<int>(level.rows), static_cast<float>(level.cellHeight)},
          cells(level.cells), kinds(level.stamps.size() + 1) {}

    [[nodiscard]] bool contains(int column, int row) const {
        return column >= 0 && column < across.count && row >= 0 && row < down.count;
    }
    [[nodiscard]] std::uint32_t indexOf(int column, int row) const {
        return static_cast<std::uint32_t>(row * across.count + column);
    }
    /// The cell must be in the grid.
    [[nodiscard]] const TileKind& at(int column, int row) const {
        return kinds[cells[indexOf(column, row)]];
    }
    [[nodiscard]] graft_cell cell(int column, int row) const {
        return {column, row, {across.edge(column), down.edge(row), across.cellSize, down.cellSize}};
    }
    [[nodiscard]] Rect areaOf(std::uint32_t index) const {
        return cell(static_cast<int>(index) % across.count, static_cast<int>(index) / across.count)
            .area;
    }
    [[nodiscard]] Rect bounds() const {
        return {0, 0, across.edge(across.count), down.edge(down.count)};
    }

    /// Calls `visit(kind, cell)` for each tile that `area` reaches.
    template <class Visit> void forEachIn(const Rect& area, const Visit& visit) const {
        const CellSpan columns = across.cellsBetween(area.x, area.right());
        const CellSpan rows = down.cellsBetween(area.y, area.bottom());
        for (int row = rows.first; row <= rows.last; ++row) {
            for (int column = columns.first; column <= columns.last; ++column) {
                if (const TileKind& kind = at(column, row); !kind.name.empty()) {
                    visit(kind, cell(column, row));
                }
            }
        }
    }

    GridAxis across;
    GridAxis down;
    std::vector<std::uint16_t> cells;
    /// The empty cell, the level's stamps, and then the types that edits have brought.
    std::vector<TileKind> kinds;
    /// The cells that plugins have set, and the type in each.
    std::map<std::uint32_t, std::string> edits;
    bool hasTouchTiles = false;
    float steepestSlope = 0; ///< rise over run; at least 1 if there is any slope
};

} // namespace graft::host
