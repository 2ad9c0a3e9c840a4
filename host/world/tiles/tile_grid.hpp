// The level's cells, and the kinds of tile in them.
#pragma once

#include "world/objects/catalog.hpp"
#include "world/tiles/cell_map.hpp"
#include "world/tiles/pieces.hpp"

#include <cmath>

namespace graft::host {

struct TileKind {
    const TypeInfo* type = nullptr; ///< null if this is no tile, or its plugin is gone
    std::byte* object = nullptr;
    std::string name; ///< empty if this is no tile, or has no type
    std::uint32_t solid = 0;
    Rect touch;
    float slopeLeft = 0;
    float slopeRight = 0;
    graft_surface surface{1, 0};
    graft_tile_shape declared{}; ///< by its type, before a map had its say

    // The rest is for Tiled maps.
    /// What it has in place of a whole cell's shape: in the level if it has an `extent`, and
    /// otherwise from the cell's corner.
    std::vector<Piece> pieces;
    std::optional<Rect> extent; ///< of a tile that is a map's object, and may span many cells
    Vec2 shift;
    bool isDrawn = true;
    /// If it is not empty, this stands for several kinds in one cell, and sums them up.
    std::vector<std::uint32_t> stack;

    [[nodiscard]] bool isSlope() const { return slopeLeft != 0 || slopeRight != 0; }
    [[nodiscard]] bool isTile() const { return !name.empty() || solid != 0 || !pieces.empty(); }
    /// What it takes up of a cell that has it.
    [[nodiscard]] Rect areaIn(const Rect& cell) const {
        if (!extent) {
            return cell + shift;
        }
        const Vec2 corner{std::max(cell.x, extent->x), std::max(cell.y, extent->y)};
        return {corner, Vec2{std::min(cell.right(), extent->right()),
                             std::min(cell.bottom(), extent->bottom())} -
                            corner};
    }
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

/// One direction of the grid. Cell 0 starts at 0, wherever the grid does.
struct GridAxis {
    GridAxis(int start, std::uint32_t count, std::uint32_t side)
        : first(start), last(start + static_cast<int>(count) - 1),
          cellSize(static_cast<float>(side)),
          margin(std::clamp(std::max(-edge(first), edge(last + 1)) * 0x1p-22F, 1.F / 64, 0.25F)),
          beforeFirst(static_cast<float>(first - 1)), afterLast(static_cast<float>(last + 1)) {}

    /// The cell that holds a coordinate, or the one just outside the grid.
    [[nodiscard]] int cellAt(float coordinate) const {
        // In this order, a NaN comes before the grid.
        const float cells = std::min(afterLast, std::max(beforeFirst, coordinate / cellSize));
        const int towardZero = static_cast<int>(cells);
        return towardZero - static_cast<int>(static_cast<float>(towardZero) > cells);
    }
    [[nodiscard]] CellSpan cellsBetween(float from, float to) const {
        return {std::max(cellAt(from), first), std::min(cellAt(to), last)};
    }
    [[nodiscard]] float edge(int cell) const { return static_cast<float>(cell) * cellSize; }
    /// How far a box that was put flush with a tile may be inside it, by a rounding error.
    [[nodiscard]] float skin() const { return margin; }

    int first;
    int last;
    float cellSize;
    float margin;
    float beforeFirst;
    float afterLast;
};

struct TileGrid {
    explicit TileGrid(const Level& level)
        : across{level.firstColumn, level.columns, level.cellWidth}, down{level.firstRow,
                                                                          level.rows,
                                                                          level.cellHeight},
          cells(level), kinds(level.prefabs.size() + 1) {}

    [[nodiscard]] bool contains(int column, int row) const {
        return column >= across.first && column <= across.last && row >= down.first &&
               row <= down.last;
    }
    /// The cell must be in the grid.
    [[nodiscard]] const TileKind& at(int column, int row) const {
        return kinds[cells.at(column, row)];
    }
    [[nodiscard]] graft_cell cell(int column, int row) const {
        return {column, row, {across.edge(column), down.edge(row), across.cellSize, down.cellSize}};
    }
    [[nodiscard]] float skin() const { return std::max(across.skin(), down.skin()); }
    [[nodiscard]] Rect bounds() const {
        return {across.edge(across.first), down.edge(down.first),
                across.edge(across.last + 1 - across.first), down.edge(down.last + 1 - down.first)};
    }

    /// Calls `visit(kind, cell)` for each tile in the cells that `area` reaches.
    template <class Visit> void forEachIn(const Rect& area, const Visit& visit) const {
        const CellSpan columns = across.cellsBetween(area.x, area.right());
        const CellSpan rows = down.cellsBetween(area.y, area.bottom());
        for (int row = rows.first; row <= rows.last; ++row) {
            for (int column = columns.first; column <= columns.last; ++column) {
                const TileKind& kind = at(column, row);
                for (const std::uint32_t stacked : kind.stack) {
                    visit(kinds[stacked], cell(column, row));
                }
                if (kind.stack.empty() && kind.isTile()) {
                    visit(kind, cell(column, row));
                }
            }
        }
    }

    /// Calls `visit(piece, kind)` at least once for each slope and each part of a collision shape
    /// that `area` reaches, and for some that are only near it.
    template <class Visit> void forEachPieceNear(const Rect& area, const Visit& visit) const {
        forEachIn(area.grown(overhang), [&](const TileKind& kind, const graft_cell& cell) {
            if (kind.isSlope()) {
                visit(Piece{cell.area, 0, kind.slopeLeft, kind.slopeRight}, kind);
            }
            for (Piece piece : kind.pieces) {
                piece.box += kind.extent ? Vec2{} : Rect{cell.area}.corner();
                visit(piece, kind);
            }
        });
    }

    GridAxis across;
    GridAxis down;
    CellMap cells;
    /// The empty cell, the level's prefabs, and then stacks and the types that edits have brought.
    std::vector<TileKind> kinds;
    /// The cells that plugins have set, by row and column, and the type in each.
    std::map<std::pair<int, int>, std::string> edits;
    std::map<std::string, std::uint32_t> editedKinds;
    bool isLaid = false;
    bool hasTouchTiles = false;
    bool hasPieces = false;
    bool hasDrawnTiles = false;
    float overhang = 0;      ///< how far a tile may reach out of its cell
    float drawMargin = 0;    ///< how far a plugin may draw out of one
    float steepestSlope = 0; ///< rise over run; at least 1 if there is any slope
};

} // namespace graft::host
