// A pool of light, in a few flat rings so that it stays pixel art.
#pragma once

#include "common/painting.hpp"

namespace orchard::caves {

class Light {
public:
    /// Over the ground and under all that moves, which so keeps its colours.
    static constexpr int layer = graft::layers::tiles + 10;

    void load() {
        texture = painted<paintRings>().texture("light", {{'a', graft::rgb(0xffffff, 255)},
                                                          {'b', graft::rgb(0xffffff, 170)},
                                                          {'c', graft::rgb(0xffffff, 100)},
                                                          {'d', graft::rgb(0xffffff, 45)}});
    }

    void draw(const graft::Canvas& canvas, graft::Vec2 center, float radius,
              graft::Color color) const {
        graft::Rect area{0, 0, 2 * graft::floor(radius), 2 * graft::floor(radius)};
        area.setCenter(center);
        canvas.onLayer(layer).draw(texture, {}, area, {.tint = color});
    }

private:
    static Painting paintRings() {
        constexpr int radius = 48;
        return {
            2 * radius, 2 * radius, [](int x, int y) {
                const graft::Vec2 out = pointAt(x - radius, y - radius) + graft::Vec2{0.5F, 0.5F};
                const auto ring = static_cast<int>(out.length() / radius * 5) - 1;
                return ring > 3 ? '.' : static_cast<char>('a' + (ring < 0 ? 0 : ring));
            }};
    }

    graft::Texture texture;
};

} // namespace orchard::caves
