// Fitting one axis of a picture to the view's pixels and to its place on a page.
#pragma once

#include "media/render/scene.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace graft::host::spans {

/// A stretch of one axis, in whole pixels. Doubles hold any float's sum without overflowing.
struct Extent {
    double start = 0;
    double length = 0;

    [[nodiscard]] bool isDrawable() const {
        return std::isfinite(start) && std::isfinite(length) && length > 0;
    }
};

struct Extents {
    Extent x;
    Extent y;
};

/// Halves always go up, so that rounding is the same on both sides of zero.
inline double nearestPixel(double value) {
    return std::floor(value + 0.5);
}

/// Neighbours share their edges, but the length depends on the start.
inline Extent withEdgesRounded(double start, double length) {
    return {nearestPixel(start), nearestPixel(start + length) - nearestPixel(start)};
}

/// The length stays the same as the start moves.
inline Extent withLengthRounded(double start, double length) {
    return {nearestPixel(start), nearestPixel(length)};
}

/// Graphics cards round either way on the line between two texels, so samples are moved off it.
inline constexpr double nudge = 1.0 / 1024;

/// Clips one axis of a quad to the view and to its image, which lies at `image` on its page.
inline std::optional<QuadSpan> clipSpan(Extent target, double viewLength, Extent source,
                                        Extent image, bool isFlipped) {
    if (!target.isDrawable() || !source.isDrawable() || !image.isDrawable()) {
        return std::nullopt;
    }
    const double origin = isFlipped ? source.start + source.length : source.start;
    const double step = (isFlipped ? -source.length : source.length) / target.length;
    const double imageEdge = nearestPixel(target.start - origin / step);
    const double otherEdge = nearestPixel(target.start + (image.length - origin) / step);
    const double begin = std::max({0.0, target.start, std::min(imageEdge, otherEdge)});
    const double end =
        std::min({viewLength, target.start + target.length, std::max(imageEdge, otherEdge)});
    if (begin >= end) {
        return std::nullopt;
    }

    // The samples at the ends are kept from reaching the image's neighbours on the page.
    const double lowest = std::clamp(source.start, 0.0, image.length - 1) + nudge;
    const double highest = std::clamp(source.start + source.length, 1.0, image.length) - nudge;
    const auto sample = [&](double pixel) {
        const double texel = origin + (pixel + 0.5 - target.start) * step + nudge;
        return image.start + std::max(lowest, std::min(texel, highest));
    };
    const double first = sample(begin);
    const double last = sample(end - 1);
    const double halfStep = end - begin > 1 ? (last - first) / (end - begin - 1) / 2 : 0;
    return QuadSpan{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end),
                    static_cast<float>(first - halfStep), static_cast<float>(last + halfStep)};
}

/// What `clipSpan` gives at 1:1, if the source is whole pixels and nothing needs clipping.
inline bool unscaledSpan(double start, double viewLength, Extent source, Extent image,
                         bool isFlipped, QuadSpan& span) {
    const double end = start + source.length;
    const bool isInside = start >= 0 && end <= viewLength && source.length > 1 &&
                          source.start >= 0 && source.start + source.length <= image.length;
    if (!isInside || static_cast<int>(source.start) != source.start ||
        static_cast<int>(source.length) != source.length) {
        return false;
    }
    const auto low = static_cast<float>(image.start + source.start + nudge);
    const auto high = static_cast<float>(image.start + source.start + source.length + nudge);
    span = {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end),
            isFlipped ? high : low, isFlipped ? low : high};
    return true;
}

struct Direction {
    double cos = 1;
    double sin = 0;
};

/// Exact at quarter turns, which a float's angle only comes near.
inline Direction directionOf(double angle) {
    if (angle == 0) {
        return {};
    }
    const Direction way{std::cos(angle), std::sin(angle)};
    return std::abs(way.cos * way.sin) < 1e-5 ? Direction{std::round(way.cos), std::round(way.sin)}
                                              : way;
}

/// One axis of a quad before it is turned.
struct TurnedSide {
    Extent drawn; ///< from the target's centre
    QuadSpan texels;
};

/// Clips it to its image, which starts at `imageStart` on its page.
inline std::optional<TurnedSide> turnedSide(Extent target, Extent source, double imageStart,
                                            double imageLength, bool isFlipped) {
    constexpr double farthest = 2 * double{GRAFT_COORDINATE_LIMIT};
    const double from = std::max(source.start, 0.0);
    const double to = std::min(source.start + source.length, imageLength);
    if (!target.isDrawable() || !source.isDrawable() || from >= to ||
        std::abs(target.start) + target.length > farthest) {
        return std::nullopt;
    }
    const double scale = target.length / source.length;
    const double skipped = isFlipped ? source.start + source.length - to : from - source.start;
    // Drawn in a little, so that no sample on an edge reaches a neighbour on the page.
    constexpr double inset = 1.0 / 256;
    const auto low = static_cast<float>(imageStart + from + inset);
    const auto high = static_cast<float>(imageStart + to - inset);
    return TurnedSide{{skipped * scale - target.length / 2, (to - from) * scale},
                      {0, 0, isFlipped ? high : low, isFlipped ? low : high}};
}

} // namespace graft::host::spans
