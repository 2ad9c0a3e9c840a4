// Four numbers that are worked on at once. Each lane gives just what the plain operation would.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace graft::host::lanes {

inline constexpr std::uint32_t count = 4;

using Floats [[gnu::vector_size(16)]] = float;
/// A comparison gives these: all bits set where it holds.
using Ints [[gnu::vector_size(16)]] = std::int32_t;

[[nodiscard]] inline Floats load(const float* first) {
    Floats loaded;
    std::memcpy(&loaded, first, sizeof loaded);
    return loaded;
}

/// Bit n is set if lane n is.
[[nodiscard]] inline std::uint32_t bitsOf(Ints truths) {
#ifdef __SSE__
    return static_cast<std::uint32_t>(__builtin_ia32_movmskps(std::bit_cast<Floats>(truths)));
#else
    const Ints bits = truths & Ints{1, 2, 4, 8};
    return static_cast<std::uint32_t>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

/// Each must fit in an int.
[[nodiscard]] inline Ints floor(Floats values) {
    const Ints towardZero = __builtin_convertvector(values, Ints);
    return towardZero + (__builtin_convertvector(towardZero, Floats) > values);
}

} // namespace graft::host::lanes
