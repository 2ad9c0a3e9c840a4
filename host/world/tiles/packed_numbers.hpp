// An array of numbers, each in no more bits than the largest needs.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace graft::host {

/// A level has few kinds of tile, so packed it stays in the processor's cache.
class PackedNumbers {
public:
    /// Of zeros.
    explicit PackedNumbers(std::size_t size = 0) : PackedNumbers(size, 0) {}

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

} // namespace graft::host
