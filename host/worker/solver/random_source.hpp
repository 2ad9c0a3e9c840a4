// Random choices that are the same with every compiler and standard library.
#pragma once

#include <graft/math.hpp>

#include <cstdint>
#include <initializer_list>

namespace graft::host::searching {

class RandomSource {
public:
    explicit RandomSource(std::uint64_t seed) : key(seed) {}

    /// From 0 up to 1.
    double fraction() { return static_cast<double>(scramble(key, ++draws) >> 11U) * 0x1p-53; }
    bool chance(double odds) { return fraction() < odds; }
    std::size_t below(std::size_t count) { return scramble(key, ++draws) % count; }
    int between(int least, int most) {
        return least + static_cast<int>(fraction() * (most - least + 1));
    }
    template <class T> T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::uint64_t key;
    std::uint64_t draws = 0;
};

} // namespace graft::host::searching
