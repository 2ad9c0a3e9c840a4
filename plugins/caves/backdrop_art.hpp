// The layers of the distance. They are white stencils that a mood tints, and repeat sideways.
#pragma once

#include "common/painting.hpp"

#include <cstdint>
#include <vector>

namespace orchard::caves {

/// Its texture has the shapes above, and below them the parts that catch the light.
class Silhouette {
public:
    enum class Part : std::uint8_t { air, shape, glow };

    static constexpr int width = 384;
    static constexpr int height = 240;
    static constexpr graft::Rect shapes{0, 0, width, height};
    static constexpr graft::Rect highlights{0, height, width, height};

    void span(float middle, int y, float halfWidth, bool glows = false) {
        if (y < 0 || y >= height) {
            return;
        }
        const auto last = static_cast<int>(middle + halfWidth + width);
        for (int x = static_cast<int>(middle - halfWidth + width); x < last; ++x) {
            parts[y * width + x % width] = glows ? Part::glow : Part::shape;
        }
    }

    /// A straight stroke with square ends.
    void beam(graft::Vec2 from, graft::Vec2 to, float halfWidth) {
        const auto steps = static_cast<int>((to - from).length()) + 1;
        for (int step = 0; step <= steps; ++step) {
            const graft::Vec2 at =
                from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps));
            for (int down = -static_cast<int>(halfWidth); down < static_cast<int>(halfWidth);
                 ++down) {
                span(graft::floor(at.x), static_cast<int>(at.y) + down, halfWidth);
            }
        }
    }

    /// `choose(offset, part)` gives each pixel within `reach` of `center` its new part.
    template <class Chooser> void stamp(graft::Vec2 center, int reach, Chooser choose) {
        for (int y = -reach; y <= reach; ++y) {
            const int row = static_cast<int>(center.y) + y;
            for (int x = -reach; x <= reach && row >= 0 && row < height; ++x) {
                Part& part = parts[row * width + (static_cast<int>(center.x) + x + width) % width];
                part = choose(pointAt(x, y), part);
            }
        }
    }

    void disc(graft::Vec2 center, float radius, Part part = Part::shape) {
        stamp(center, static_cast<int>(radius),
              [&](graft::Vec2 out, Part was) { return out.length() < radius ? part : was; });
    }

    /// A stalactite from the top if `length` is positive, or else a stalagmite from the bottom.
    void cone(float x, float length, float halfWidth) {
        const auto rows = static_cast<int>(graft::abs(length));
        for (int row = 0; row < rows; ++row) {
            const float left = 1 - static_cast<float>(row) / static_cast<float>(rows);
            const float ledge = noise(static_cast<int>(x), row / 7) * 2 * left;
            span(x, length > 0 ? row : height - 1 - row,
                 1 + ledge + halfWidth * left * (0.35F + 0.65F * left * left));
        }
    }

    /// It winds down from `start`, thinning to a point after `length`, and forks if it is thick.
    void root(graft::Vec2 start, float lean, float length, float halfWidth) {
        const auto middleAt = [&](graft::Vec2 from, float slant, float down) {
            return from.x + slant * down +
                   7 * (graft::sin(down / 21 + from.x) - graft::sin(from.x));
        };
        const auto strand = [&](graft::Vec2 from, float slant, float rows, float half) {
            for (int row = 0; row < static_cast<int>(rows); ++row) {
                const auto down = static_cast<float>(row);
                span(middleAt(from, slant, down), static_cast<int>(from.y) + row,
                     0.6F + half * (1 - down / rows));
            }
        };
        strand(start, lean, length, halfWidth);
        for (int fork = 1; fork < static_cast<int>(halfWidth / 2); ++fork) {
            const float down = static_cast<float>(fork) * 31;
            strand({middleAt(start, lean, down), start.y + down}, fork % 2 == 0 ? 0.6F : -0.6F,
                   length / 5, halfWidth / 3.5F);
        }
    }

    /// `cap` is the middle of the cap's underside.
    void toadstool(graft::Vec2 cap, float radius) {
        const auto under = static_cast<int>(cap.y);
        for (int y = under; y < height; ++y) {
            const auto down = static_cast<float>(y - under);
            span(cap.x + 4 * graft::sin(down / 24), y, radius / 8 + down / 40 + 8 / (down + 1));
        }
        const float rise = radius * 0.6F;
        for (int up = 0; up < static_cast<int>(rise); ++up) {
            const float part = static_cast<float>(up) / rise;
            span(cap.x, under - up, radius * graft::sqrt(1 - part * part));
        }
        span(cap.x, under + 1, radius - 2, true);
        for (int spot = 0; spot < 5; ++spot) {
            const float x = cap.x + radius * 0.3F * static_cast<float>(spot - 2);
            const int y = under - static_cast<int>(rise * (spot % 2 == 0 ? 0.25F : 0.55F));
            span(x, y - 1, 1, true);
            span(x, y, 2, true);
            span(x, y + 1, 1, true);
        }
    }

    [[nodiscard]] Painting painting() const {
        return {width, 2 * height, [&](int x, int y) {
                    const Part part = partAt(x, y % height);
                    const bool isLit =
                        part == Part::glow || partAt(x + width - 2, y % height) == Part::air;
                    return part != Part::air && (y < height || isLit) ? 'w' : '.';
                }};
    }

private:
    [[nodiscard]] Part partAt(int x, int y) const { return parts[y * width + x % width]; }

    std::vector<Part> parts = std::vector<Part>(std::size_t{width} * height, Part::air);
};

/// Dripstone: rows of cones, some of which have grown together.
[[nodiscard]] inline Painting paintDripstone() {
    Silhouette layer;
    for (int cone = 0; cone < 16; ++cone) {
        const float x = (static_cast<float>(cone) + noise(cone, 1)) * 24;
        const bool isColumn = cone % 6 == 2;
        layer.cone(x, isColumn ? 190 : 60 + 55 * noise(cone, 2), 24);
        layer.cone(x + (isColumn ? 0.F : 9), isColumn ? -190 : -95 - 45 * noise(cone, 3), 28);
    }
    return layer.painting();
}

[[nodiscard]] inline Painting paintToadstools() {
    Silhouette layer;
    for (int index = 0; index < 12; ++index) {
        const float x = (static_cast<float>(index) + noise(index, 4)) * 32;
        layer.cone(x, 35 + 45 * noise(index, 5), 30);
        layer.cone(x, -70 - 40 * noise(index, 6), 44);
    }
    layer.toadstool({50, 108}, 30);
    layer.toadstool({88, 138}, 17);
    layer.toadstool({205, 132}, 21);
    layer.toadstool({300, 98}, 24);
    layer.toadstool({274, 144}, 14);
    return layer.painting();
}

[[nodiscard]] inline Painting paintRoots() {
    Silhouette layer;
    layer.root({40, 0}, 0.16F, 330, 13);
    layer.root({250, 0}, -0.2F, 200, 9);
    for (int index = 0; index < 7; ++index) {
        const float x = (static_cast<float>(index) + noise(index, 7)) * 55;
        layer.root({x, 0}, noise(index, 8) / 2 - 0.25F, 60 + 60 * noise(index, 9), 3);
        layer.cone(x, -40 - 45 * noise(index, 10), 40);
    }
    return layer.painting();
}

} // namespace orchard::caves
