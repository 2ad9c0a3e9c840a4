// Where the game's view lies in the window.
#pragma once

#include <graft/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace graft::host {

struct Viewport {
    Vec2 corner; ///< the view's top left
    float scale = 1;

    /// In the middle of `area`, at the largest whole scale that fits, or shrunk if none does.
    [[nodiscard]] static Viewport fit(const Rect& area, Vec2 view) {
        const float exact = std::min(std::max(area.w, 1.F) / std::max(view.x, 1.F),
                                     std::max(area.h, 1.F) / std::max(view.y, 1.F));
        const float chosen = exact >= 1 ? std::floor(exact) : exact;
        const Vec2 corner = area.center() - view * (chosen / 2);
        return {{std::floor(corner.x), std::floor(corner.y)}, chosen};
    }

    [[nodiscard]] Vec2 toView(Vec2 inWindow) const { return (inWindow - corner) / scale; }
    [[nodiscard]] Vec2 toWindow(Vec2 inView) const { return corner + inView * scale; }
};

} // namespace graft::host
