// All that the SDK asks of a compiler beyond standard C++.
#pragma once

#include <cstddef>
#include <cstdint>

// NOLINTBEGIN(*-macro-usage, *-deprecated-headers)
#if defined(__GNUC__) || defined(__clang__)
/// A function of the C library, without the time that its header takes to compile.
#define GRAFT_LIBC(function) __builtin_##function
#define GRAFT_INFINITY __builtin_inff()
#define GRAFT_PRAGMA(text) _Pragma(#text)
#define GRAFT_UNROLL(count) GRAFT_PRAGMA(GCC unroll count)
#ifdef __SSE2__
#define GRAFT_HAS_SSE_VECTORS
#endif
#else
#include <math.h>
#include <string.h>
#ifdef _M_X64
#include <xmmintrin.h>
#endif
#define GRAFT_LIBC(function) ::function
#define GRAFT_INFINITY INFINITY
#define GRAFT_UNROLL(count)
#endif

/// Gives each plugin its own copy of a variable, however it was compiled. A DLL always has its own.
#if defined(__GNUC__) && !defined(_WIN32)
#define GRAFT_HIDDEN [[gnu::visibility("hidden")]]
#else
#define GRAFT_HIDDEN
#endif
// NOLINTEND(*-macro-usage, *-deprecated-headers)

namespace graft::detail {

// NOLINTBEGIN(*-no-int-to-ptr)
#if defined(__GNUC__) || defined(__clang__)
/// g++ would drop a call to it that it had not inlined, as having no effect.
[[gnu::always_inline]] inline void prefetch(std::uintptr_t address) {
    __builtin_prefetch(reinterpret_cast<const void*>(address));
}

constexpr std::size_t lengthOf(const char* text) {
    return __builtin_strlen(text);
}
#else
inline void prefetch([[maybe_unused]] std::uintptr_t address) {
#ifdef _M_X64
    _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T0);
#endif
}

constexpr std::size_t lengthOf(const char* text) {
    std::size_t length = 0;
    while (text[length] != '\0') {
        ++length;
    }
    return length;
}
#endif
// NOLINTEND(*-no-int-to-ptr)

inline double squareRoot(double value) {
#if defined(__MINGW64__) && defined(__GNUC__) && defined(__x86_64__)
    // MinGW's library computes it on the x87, which rounds twice.
    __asm__("sqrtsd %0, %0" : "+x"(value));
    return value;
#else
    return GRAFT_LIBC(sqrt)(value);
#endif
}

/// In the Itanium C++ ABI and in Microsoft's, a pointer to a data member starts with its offset.
template <class V, class Owner> std::uint32_t offsetOf(V Owner::*member) {
    std::uint32_t offset = 0;
    GRAFT_LIBC(memcpy)(&offset, static_cast<const void*>(&member), sizeof offset);
    return offset;
}

} // namespace graft::detail
