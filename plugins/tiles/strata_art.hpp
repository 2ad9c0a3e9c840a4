// The earth that lies under the soil: beds of clay and peat, with stones in them.
#pragma once

#include "common/stones.hpp"

namespace orchard {

/// The side of the picture in px. It repeats both ways.
inline constexpr int strataSide = 128;

[[nodiscard]] inline Painting paintStrata() {
    constexpr int beds = 4;
    constexpr int bedHeight = strataSide / beds;
    Painting painting{strataSide, strataSide};
    for (int x = 0; x < strataSide; ++x) {
        for (int y = 0; y < strataSide; ++y) {
            painting.at(x, y) = '2';
        }
        const float turn = 2 * graft::pi * static_cast<float>(x) / strataSide;
        for (int bed = 0; bed < beds; ++bed) {
            const auto shift = static_cast<float>(bed * bed + 1);
            const int top = bed * bedHeight + 14 +
                            rounded(4 * graft::sin(turn + shift) + graft::sin(3 * turn - shift));
            const int thickness = rounded(5 + 4 * graft::sin(2 * turn + 2 * shift));
            for (int y = top; y < top + thickness; ++y) {
                painting.at(x, y) = '1';
            }
            if ((x + top + thickness) % 2 == 0) {
                painting.at(x, top + thickness + 1) = '1';
            }
            if (pick(x / 5, bed, 5) < 2) {
                painting.at(x, top - 1) = '3';
            }
        }
    }
    for (int stone = 0; stone < 20; ++stone) {
        const graft::Vec2 center = pointAt(stone / beds * 26 + stone * 7 + pick(stone, 1, 14),
                                           stone % beds * bedHeight + pick(stone, 2, 9) - 3);
        const int size = pick(stone, 3, 4);
        const graft::Vec2 radius = pointAt(2 + size, 1 + (size + 1) / 2);
        paintStone(painting, center + graft::Vec2{1, 1}, radius, "1");
        paintStone(painting, center, radius, size == 3 ? "234" : "233");
        painting.at(rounded(center.x) + 9, rounded(center.y) + 4) = '3';
    }
    return painting;
}

} // namespace orchard
