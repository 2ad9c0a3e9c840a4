// Arithmetic that gives the same bits with every compiler and CPU, which <cmath> does not promise.
#pragma once

#include <graft/detail/compiler.hpp>

#include <cstdint>

namespace graft {

inline constexpr float pi = 3.14159265358979F;

/// Moves `value` toward `target` by at most `step`.
[[nodiscard]] constexpr float approach(float value, float target, float step) {
    if (value < target) {
        return value + step < target ? value + step : target;
    }
    return value - step > target ? value - step : target;
}

[[nodiscard]] constexpr float abs(float value) {
    return value < 0 ? -value : value;
}

/// -1, 0 or 1.
[[nodiscard]] constexpr float sign(float value) {
    return static_cast<float>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

[[nodiscard]] constexpr float clamp(float value, float low, float high) {
    const float raised = value < low ? low : value;
    return raised > high ? high : raised;
}

[[nodiscard]] inline float floor(float value) {
    return GRAFT_LIBC(floorf)(value);
}

[[nodiscard]] inline float sqrt(float value) {
    return GRAFT_LIBC(sqrtf)(value);
}

namespace detail {

inline constexpr double halfTurn = 3.141592653589793;
inline constexpr double logOfTwo = 0.6931471805599453;

inline double sine(double angle) {
    if (GRAFT_LIBC(fabs)(angle) > 1e9) { // too many turns to take off by multiplying; fmod is exact
        angle = GRAFT_LIBC(fmod)(angle, 2 * halfTurn);
    }
    const double x = angle - 2 * halfTurn * GRAFT_LIBC(floor)(angle / (2 * halfTurn) + 0.5);
    double sum = 1;
    GRAFT_UNROLL(11) // which makes each fraction a constant
    for (int n = 22; n > 0; n -= 2) {
        sum = 1 - sum * (x * x * (1.0 / (n * (n + 1))));
    }
    return x * sum;
}

// x + s x^3/3 + x^5/5 + s x^7/7...: the arc tangent for s = -1, the hyperbolic one for s = 1.
inline double oddSeries(double x, double s) {
    double sum = 0;
    for (int n = 27; n > 0; n -= 2) {
        sum = 1.0 / n + s * x * x * sum;
    }
    return x * sum;
}

inline double logarithm(double x) {
    if (GRAFT_LIBC(isinf)(x) != 0) {
        return x;
    }
    int doublings = 0;
    double fraction = GRAFT_LIBC(frexp)(x, &doublings);
    if (fraction < 0.7) { // around 1, so that the logarithm of a number near 1 keeps its digits
        fraction *= 2;
        --doublings;
    }
    return doublings * logOfTwo + 2 * oddSeries((fraction - 1) / (fraction + 1), 1);
}

inline double exponential(double power) {
    const double doublings = GRAFT_LIBC(floor)(power / logOfTwo + 0.5);
    const double x = power - doublings * logOfTwo;
    double sum = 1;
    for (int n = 12; n > 0; --n) {
        sum = 1 + sum * x / n;
    }
    return GRAFT_LIBC(ldexp)(sum, static_cast<int>(doublings));
}

} // namespace detail

[[nodiscard]] inline float sin(float radians) {
    return static_cast<float>(detail::sine(static_cast<double>(radians)));
}

[[nodiscard]] inline float cos(float radians) {
    return static_cast<float>(detail::sine(static_cast<double>(radians) + detail::halfTurn / 2));
}

[[nodiscard]] inline float atan2(float y, float x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    const auto across = static_cast<double>(abs(x));
    const auto up = static_cast<double>(abs(y));
    const double slope = across > up ? up / across : across / up;
    // Halving the angle brings it to where the series converges quickly.
    double angle = 2 * detail::oddSeries(slope / (1 + detail::squareRoot(1 + slope * slope)), -1);
    angle = across > up ? angle : detail::halfTurn / 2 - angle;
    angle = x < 0 ? detail::halfTurn - angle : angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

/// NaN for a negative base with a fractional exponent.
[[nodiscard]] inline float pow(float base, float exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (base == 0) {
        return exponent > 0 ? 0 : GRAFT_INFINITY;
    }
    const double power =
        detail::logarithm(static_cast<double>(abs(base))) * static_cast<double>(exponent);
    if (GRAFT_LIBC(isnan)(power) != 0 || (base < 0 && exponent != floor(exponent))) {
        return GRAFT_LIBC(nanf)("");
    }
    float magnitude = power > 0 ? GRAFT_INFINITY : 0;
    if (power > -110 && power < 88.72) { // the range of a float
        magnitude = static_cast<float>(detail::exponential(power));
    }
    return base < 0 && exponent / 2 != floor(exponent / 2) ? -magnitude : magnitude;
}

/// A well-mixed number from any two, such as a cell's column and row: variety without state.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t a, std::uint64_t b) {
    std::uint64_t mixed = a * 0x9e3779b97f4a7c15 + b + 1;
    for (int round = 0; round < 3; ++round) {
        mixed = (mixed ^ (mixed >> 32U)) * 0xd6e8feb86659fd93;
    }
    return mixed ^ (mixed >> 32U);
}

} // namespace graft
