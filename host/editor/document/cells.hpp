// Places in a level's grid.
#pragma once

#include "model/search_order.hpp"

#include <graft/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace graft::host {

[[nodiscard]] constexpr GridCell operator+(GridCell a, GridCell b) {
    return {a.column + b.column, a.row + b.row};
}
[[nodiscard]] constexpr GridCell operator-(GridCell a, GridCell b) {
    return {a.column - b.column, a.row - b.row};
}

namespace editor {

/// In a text level's pixels.
inline constexpr float cellSide = 16;

[[nodiscard]] inline GridCell cellAt(Vec2 point) {
    return {static_cast<std::int32_t>(std::floor(point.x / cellSide)),
            static_cast<std::int32_t>(std::floor(point.y / cellSide))};
}
[[nodiscard]] inline Vec2 cornerOf(GridCell cell) {
    return Vec2{static_cast<float>(cell.column), static_cast<float>(cell.row)} * cellSide;
}
[[nodiscard]] inline Rect boxOf(GridCell cell) {
    return {cornerOf(cell), Vec2{cellSide, cellSide}};
}

/// Both corners are in it.
struct CellArea {
    [[nodiscard]] static CellArea between(GridCell a, GridCell b) {
        return {{std::min(a.column, b.column), std::min(a.row, b.row)},
                {std::max(a.column, b.column), std::max(a.row, b.row)}};
    }

    [[nodiscard]] std::int32_t columns() const { return last.column - first.column + 1; }
    [[nodiscard]] std::int32_t rows() const { return last.row - first.row + 1; }
    [[nodiscard]] Rect box() const { return {cornerOf(first), cornerOf({columns(), rows()})}; }
    [[nodiscard]] GridCell nearest(GridCell cell) const {
        return {std::max(std::min(cell.column, last.column), first.column),
                std::max(std::min(cell.row, last.row), first.row)};
    }
    [[nodiscard]] bool contains(GridCell cell) const { return nearest(cell) == cell; }
    [[nodiscard]] CellArea movedBy(GridCell offset) const {
        return {first + offset, last + offset};
    }
    /// In reading order.
    [[nodiscard]] std::vector<GridCell> cells() const {
        std::vector<GridCell> all;
        for (std::int32_t row = first.row; row <= last.row; ++row) {
            for (std::int32_t column = first.column; column <= last.column; ++column) {
                all.push_back({column, row});
            }
        }
        return all;
    }

    GridCell first;
    GridCell last;
    friend bool operator==(const CellArea&, const CellArea&) = default;
};

} // namespace editor
} // namespace graft::host
