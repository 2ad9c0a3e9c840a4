// Where the game's view lies in the window.
#pragma once

#include <graft/abi.h>

#include <algorithm>
#include <cmath>

namespace graft::host {

struct Viewport {
    graft_vec2 room{};   ///< the window's size
    graft_vec2 corner{}; ///< the view's top left
    float scale = 1;

    /// In the middle, at the largest whole scale that fits, or shrunk if none does.
    [[nodiscard]] static Viewport fit(unsigned windowWidth, unsigned windowHeight,
                                      unsigned viewWidth, unsigned viewHeight) {
        const auto size = [](unsigned width, unsigned height) {
            return graft_vec2{static_cast<float>(std::max(width, 1U)),
                              static_cast<float>(std::max(height, 1U))};
        };
        const graft_vec2 window = size(windowWidth, windowHeight);
        const graft_vec2 view = size(viewWidth, viewHeight);
        const float exact = std::min(window.x / view.x, window.y / view.y);
        const float chosen = exact >= 1 ? std::floor(exact) : exact;
        return {window,
                {std::floor((window.x - view.x * chosen) / 2),
                 std::floor((window.y - view.y * chosen) / 2)},
                chosen};
    }

    [[nodiscard]] graft_vec2 toView(graft_vec2 inWindow) const {
        return {(inWindow.x - corner.x) / scale, (inWindow.y - corner.y) / scale};
    }
    [[nodiscard]] graft_vec2 toWindow(graft_vec2 inView) const {
        return {corner.x + inView.x * scale, corner.y + inView.y * scale};
    }
};

} // namespace graft::host
