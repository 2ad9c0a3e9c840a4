// The warning that all the canopy's attacks give.
#pragma once

#include "common/painting.hpp"

namespace orchard {

/// A line of dots that crawl from `from` to `to`.
inline void drawMark(const graft::Canvas& canvas, graft::Vec2 from, graft::Vec2 to) {
    constexpr int gap = 9;
    const float length = graft::clamp((to - from).length(), 1, 1024);
    for (auto along = static_cast<int>(graft::game().tick() / 2 % gap); along < rounded(length);
         along += gap) {
        const graft::Vec2 dot = from + (to - from) * (static_cast<float>(along) / length);
        canvas.fill(graft::Rect{dot, {}}.grown(2), colors::cherry);
        canvas.fill(graft::Rect{dot, {}}.grown(1), colors::cream);
    }
}

} // namespace orchard
