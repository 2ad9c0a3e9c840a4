// A number for each cell of a level, in memory that follows what the level holds.
#pragma once

#include "model/level.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace graft::host {

/// An array of numbers, each in no more bits than the largest needs.
/// A level has few kinds of tile, so packed it stays in the processor's cache.
class PackedNumbers {
public:
    /// Of zeros.
    explicit PackedNumbers(std::size_t size = 0) : PackedNumbers(size, std::uint64_t{0}) {}

    /// The first numbers are those given, and the rest are zeros.
    PackedNumbers(std::size_t size, std::span<const std::uint16_t> first)
        : PackedNumbers(size, shiftFor(first)) {
        const std::size_t perWord = std::size_t{64} >> widthShift;
        for (std::size_t start = 0; start < first.size(); start += perWord) {
            std::uint64_t word = 0;
            for (std::size_t i = std::min(start + perWord, first.size()); i-- > start;) {
                word = word << (1U << widthShift) | first[i];
            }
            words[start / perWord] = word;
        }
    }

    [[nodiscard]] std::uint32_t at(std::size_t index) const {
        const std::size_t bit = index << widthShift;
        return static_cast<std::uint32_t>((words[bit / 64] >> (bit % 64)) & largest);
    }

    void set(std::size_t index, std::uint32_t value) {
        while (value > largest) {
            widen();
        }
        put(index, value);
    }

private:
    PackedNumbers(std::size_t size, std::uint64_t shift)
        : count(size), widthShift(shift), largest((std::uint64_t{1} << (1U << shift)) - 1),
          words(((size << shift) + 63) / 64) {}

    static std::uint64_t shiftFor(std::span<const std::uint16_t> numbers) {
        const unsigned all = std::accumulate(numbers.begin(), numbers.end(), 1U, std::bit_or{});
        return std::countr_zero(std::bit_ceil(static_cast<unsigned>(std::bit_width(all))));
    }

    void put(std::size_t index, std::uint64_t value) {
        const std::size_t bit = index << widthShift;
        words[bit / 64] = (words[bit / 64] & ~(largest << (bit % 64))) | value << (bit % 64);
    }

    void widen() {
        PackedNumbers wider{count, widthShift + 1};
        const std::size_t perWord = std::size_t{64} >> widthShift;
        for (std::size_t word = 0; word < words.size(); ++word) {
            for (std::size_t i = word * perWord;
                 words[word] != 0 && i < (word + 1) * perWord && i < count; ++i) {
                wider.put(i, at(i));
            }
        }
        *this = std::move(wider);
    }

    std::size_t count;
    std::uint64_t widthShift; ///< a number takes 2^widthShift bits
    std::uint64_t largest;
    std::vector<std::uint64_t> words;
};

/// Every cell that it is asked about must be in the level.
class CellMap {
public:
    explicit CellMap(const Level& level)
        : left(level.firstColumn), top(level.firstRow), width(level.columns) {
        constexpr std::size_t small = std::size_t{1} << 18U;
        std::size_t filled = small;
        for (const Layer& layer : level.layers) {
            const auto* tiles = std::get_if<TileLayer>(&layer.content);
            filled = std::max(filled, tiles != nullptr ? tiles->cells.cells.size() : 0);
        }
        const std::size_t area = width * level.rows;
        isDense = !level.cells.empty() || area <= 2 * filled;
        dense = {isDense ? area : 0,
                 std::span{level.cells}.first(std::min(level.cells.size(), area))};
    }

    [[nodiscard, gnu::always_inline]] std::uint32_t at(int column, int row) const {
        if (isDense) [[likely]] {
            return dense.at(indexOf(column, row));
        }
        return inBlocks(column, row);
    }

    void set(int column, int row, std::uint32_t value) {
        if (isDense) {
            dense.set(indexOf(column, row), value);
        } else {
            blocks[CellBlocks::keyOf(column, row)][CellBlocks::indexInBlock(column, row)] = value;
        }
    }

private:
    [[nodiscard, gnu::noinline, gnu::pure]] std::uint32_t inBlocks(int column, int row) const {
        const auto block = blocks.find(CellBlocks::keyOf(column, row));
        return block != blocks.end() ? block->second[CellBlocks::indexInBlock(column, row)] : 0;
    }

    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row - top) * width +
               static_cast<std::size_t>(column - left);
    }

    int left;
    int top;
    std::size_t width;
    bool isDense = true;
    PackedNumbers dense;
    std::unordered_map<std::int64_t, std::array<std::uint32_t, CellBlocks::area>> blocks;
};

} // namespace graft::host
