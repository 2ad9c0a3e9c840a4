// Prefetching memory whose address the processor cannot predict.
#pragma once

#include <cstddef>

namespace graft::host {

inline constexpr std::size_t cacheLine = 64;

/// Any address is safe.
inline void fetchEarly(const void* memory) {
    __builtin_prefetch(memory);
    // Without an effect, g++ drops each call of a function that does nothing else.
    asm volatile(""); // NOLINT(hicpp-no-assembler)
}

} // namespace graft::host
