// The random numbers that set every workload up, for Graft and for its peers.
#pragma once

#include <cstdint>

namespace bench {

/// Park and Miller's generator. `seed` starts at 1.
inline int rollBelow(std::uint64_t& seed, int limit) {
    seed = seed * 48271 % 2147483647;
    return static_cast<int>(seed) % limit;
}

} // namespace bench
