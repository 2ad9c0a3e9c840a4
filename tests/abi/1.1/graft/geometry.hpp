// Points, rectangles and colours.
#pragma once

#include <graft/abi.h>
#include <graft/detail/compiler.hpp>

#include <cstdint>

namespace graft {

struct Vec2 : graft_vec2 {
    constexpr Vec2() : graft_vec2{0, 0} {}
    constexpr Vec2(float across, float down) : graft_vec2{across, down} {}
    constexpr Vec2(graft_vec2 plain) : graft_vec2{plain} {}

    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator*(float factor, Vec2 a) { return a * factor; }
    friend constexpr Vec2 operator/(Vec2 a, float factor) { return {a.x / factor, a.y / factor}; }
    friend constexpr bool operator==(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

    [[nodiscard]] constexpr float dot(Vec2 other) const { return x * other.x + y * other.y; }
    [[nodiscard]] float length() const { return GRAFT_LIBC(sqrtf)(dot(*this)); }
    /// The same way with a length of 1. No way at all stays so.
    [[nodiscard]] Vec2 normalized() const {
        const float whole = length();
        return whole > 0 ? *this / whole : Vec2{};
    }
};

/// In pixels, from the top left corner; y points down.
struct Rect : graft_rect {
    constexpr Rect() : graft_rect{0, 0, 0, 0} {}
    constexpr Rect(float left, float top, float width, float height)
        : graft_rect{left, top, width, height} {}
    constexpr Rect(Vec2 at, Vec2 extent) : graft_rect{at.x, at.y, extent.x, extent.y} {}
    constexpr Rect(graft_rect plain) : graft_rect{plain} {}

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    [[nodiscard]] constexpr Vec2 corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec2 size() const { return {w, h}; }
    [[nodiscard]] constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }
    /// The middle of the bottom edge.
    [[nodiscard]] constexpr Vec2 feet() const { return {x + w / 2, y + h}; }

    constexpr void setCenter(Vec2 point) { *this = {point - size() / 2, size()}; }
    constexpr void setFeet(Vec2 point) { *this = {point.x - w / 2, point.y - h, w, h}; }

    /// Rectangles that only touch do not overlap.
    [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr Rect grown(float margin) const {
        return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
    }

    constexpr Rect& operator+=(Vec2 by) { return *this = *this + by; }
    friend constexpr Rect operator+(Rect r, Vec2 by) { return {r.corner() + by, r.size()}; }
    friend constexpr bool operator==(Rect a, Rect b) {
        return a.corner() == b.corner() && a.size() == b.size();
    }
};

struct Color {
    graft_color rgba = 0xffffffff;
    friend constexpr bool operator==(Color, Color) = default;
};

/// `rgb(0xffd23f)`, with an opacity from 0 to 255.
[[nodiscard]] constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {hex << 8U | alpha};
}

/// False for a NaN, an infinity, or a number past what the host accepts.
[[nodiscard]] inline bool isInRange(float coordinate) {
    return GRAFT_LIBC(fabsf)(coordinate) <= GRAFT_COORDINATE_LIMIT;
}
[[nodiscard]] inline bool isInRange(const graft_vec2& v) {
    return isInRange(v.x) && isInRange(v.y);
}
[[nodiscard]] inline bool isInRange(const graft_rect& r) {
    return isInRange(r.x) && isInRange(r.y) && isInRange(r.w) && isInRange(r.h);
}
/// Both at the cost of one branch, since it runs after every update of every object.
[[nodiscard]] inline bool isInRange(const graft_rect& r, const graft_vec2& v) {
#ifdef GRAFT_HAS_SSE_VECTORS
    using Floats [[gnu::vector_size(16)]] = float;
    using Ints [[gnu::vector_size(16)]] = int;
    using Doubles [[gnu::vector_size(16)]] = double;
    // g++ would build a constant with equal lanes anew for each object.
    constexpr int size = 0x7fffffff;
    constexpr Floats limits{GRAFT_COORDINATE_LIMIT, GRAFT_COORDINATE_LIMIT, 1e8F, 1e8F};
    double extent = 0;
    __builtin_memcpy(&extent, &r.w, sizeof extent);
    const Ints motion =
        __builtin_bit_cast(Ints, Floats{r.x, r.y, v.x, v.y}) & Ints{size, size, size, size - 1};
    const Ints sides = __builtin_bit_cast(Ints, Doubles{extent, 0}) & Ints{size, size, 0, 0};
    const Floats sums = __builtin_bit_cast(Floats, motion) + __builtin_bit_cast(Floats, sides);
    if (__builtin_ia32_movmskps(__builtin_bit_cast(Floats, sums < limits)) == 15) [[likely]] {
        return true;
    }
#endif
    return isInRange(r) && isInRange(v);
}

} // namespace graft
