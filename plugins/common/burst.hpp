// A ring of specks that flies apart. It depends on its age alone, so it needs no objects.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

struct Burst {
    graft::Color color;
    graft::Vec2 reach;
    float duration;
    int specks = 8;

    void draw(const graft::Canvas& canvas, graft::Vec2 center, float age) const {
        if (age >= duration) {
            return;
        }
        const float left = 1 - age / duration;
        const float spread = 1 - left * left;
        const float side = 1 + graft::floor(left * 2.5F);
        for (int speck = 0; speck < specks; ++speck) {
            const float angle =
                2 * graft::pi * static_cast<float>(speck) / static_cast<float>(specks);
            const graft::Vec2 way{graft::cos(angle) * reach.x, graft::sin(angle) * reach.y};
            graft::Rect area{0, 0, side, side};
            area.setCenter(center + way * spread);
            canvas.fill(area, color);
        }
    }
};

} // namespace orchard
