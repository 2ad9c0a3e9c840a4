// Collision shapes as the boxes and slopes that bodies can move among.
#pragma once

#include "model/level.hpp"

#include <graft/geometry.hpp>

#include <algorithm>
#include <vector>

namespace graft::host {

struct Piece {
    Rect box;
    std::uint32_t solid = 0; ///< the box's sides that stop a body
    /// A floor's heights at the box's two edges, in fractions of it; both 0 for none.
    float slopeLeft = 0;
    float slopeRight = 0;

    [[nodiscard]] bool isSlope() const { return slopeLeft != 0 || slopeRight != 0; }
    /// The y of a slope's surface at `x`, which is taken to be within its box.
    [[nodiscard]] float surfaceAt(float x) const {
        const float along = std::clamp((x - box.x) / box.w, 0.F, 1.F);
        return box.bottom() - box.h * (slopeLeft + (slopeRight - slopeLeft) * along);
    }
};

inline constexpr std::size_t mostPieces = 16384;

/// A floor that is too steep to walk on, and a ceiling that slopes, become steps. A line is a
/// floor that can be jumped up through, or a wall where it is steep. It stops soon after
/// `mostPieces`.
[[nodiscard]] std::vector<Piece> piecesOf(const Outline& outline);

[[nodiscard]] inline Rect united(const Rect& a, const Rect& b) {
    const Vec2 corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner,
            Vec2{std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())} - corner};
}

} // namespace graft::host
