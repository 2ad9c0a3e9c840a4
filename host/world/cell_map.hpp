// A number for each cell of a level, in memory that follows what the level holds.
#pragma once

#include "level/level.hpp"

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace graft::host {

/// Every cell that it is asked about must be in the level.
class CellMap {
public:
    explicit CellMap(const Level& level)
        : left(level.firstColumn), top(level.firstRow), width(level.columns),
          dense(level.cells.begin(), level.cells.end()) {
        constexpr std::size_t small = std::size_t{1} << 18U;
        std::size_t filled = small;
        for (const Layer& layer : level.layers) {
            const auto* tiles = std::get_if<TileLayer>(&layer.content);
            filled = std::max(filled, tiles != nullptr ? tiles->cells.cells.size() : 0);
        }
        const std::size_t area = width * level.rows;
        isDense = !dense.empty() || area <= 2 * filled;
        dense.resize(isDense ? area : 0);
    }

    [[nodiscard]] std::uint32_t at(int column, int row) const {
        if (isDense) [[likely]] {
            return dense[indexOf(column, row)];
        }
        const auto block = blocks.find(CellBlocks::keyOf(column, row));
        return block != blocks.end() ? block->second[CellBlocks::indexInBlock(column, row)] : 0;
    }

    void set(int column, int row, std::uint32_t value) {
        (isDense ? dense[indexOf(column, row)]
                 : blocks[CellBlocks::keyOf(column, row)][CellBlocks::indexInBlock(column, row)]) =
            value;
    }

private:
    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row - top) * width +
               static_cast<std::size_t>(column - left);
    }

    int left;
    int top;
    std::size_t width;
    bool isDense = true;
    std::vector<std::uint32_t> dense;
    std::unordered_map<std::int64_t, std::array<std::uint32_t, CellBlocks::area>> blocks;
};

} // namespace graft::host
