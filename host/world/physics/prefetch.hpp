// Asking the processor early for memory that it could not foresee.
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
