// Stones, for pictures of earth and of walls.
#pragma once

#include "common/painting.hpp"

#include <string_view>

namespace orchard {

/// A rounded stone, lit from the upper left. `ramp` has its shadow, its body and its light.
inline void paintStone(Painting& painting, graft::Vec2 center, graft::Vec2 radius,
                       std::string_view ramp) {
    const auto isInside = [&](int x, int y) {
        const float across = graft::abs(static_cast<float>(x)) / (radius.x + 0.5F);
        const float down = graft::abs(static_cast<float>(y)) / (radius.y + 0.5F);
        // Between an ellipse and a box.
        return across * across * (1 + across) + down * down * (1 + down) < 2;
    };
    for (int y = -rounded(radius.y); y <= rounded(radius.y); ++y) {
        for (int x = -rounded(radius.x); x <= rounded(radius.x); ++x) {
            if (isInside(x, y)) {
                const bool isShaded = !isInside(x, y + 1) || !isInside(x + 1, y + 1);
                const bool isLit = !isInside(x - 1, y - 1) && y < 0;
                painting.at(rounded(center.x) + x, rounded(center.y) + y) =
                    toneOf(ramp, isShaded ? 0 : 1 + static_cast<int>(isLit));
            }
        }
    }
}

} // namespace orchard
