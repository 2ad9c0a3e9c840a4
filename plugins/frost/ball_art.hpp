// Round things, for the bear and the props.
#pragma once

#include "common/painting.hpp"

#include <string_view>

namespace orchard::frost {

/// An ellipse that is lit from the upper left. `ramp` has its shadow, its half shade and its light.
/// The edges between them are as ragged as `fur` says.
inline void paintBall(Painting& painting, graft::Vec2 center, graft::Vec2 radius,
                      std::string_view ramp, float fur = 0) {
    for (int y = 0; y < painting.height; ++y) {
        for (int x = 0; x < painting.width; ++x) {
            const graft::Vec2 out = pointAt(x, y) + graft::Vec2{0.5F, 0.5F} - center;
            const graft::Vec2 unit{out.x / radius.x, out.y / radius.y};
            if (unit.length() <= 1) {
                const float away = (unit + graft::Vec2{0.22F, 0.34F}).length() +
                                   fur * (noise(x, (y + x % 2) / 3) - 0.5F);
                painting.at(x, y) = toneOf(ramp, away > 1.15F ? 0 : away > 0.9F ? 1 : 2);
            }
        }
    }
}

} // namespace orchard::frost
