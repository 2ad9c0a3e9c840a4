// The sky's pictures. They are painted in three shades, `a` to `c`, that a weather colours.
#pragma once

#include "common/painting.hpp"

namespace orchard::sky_art {

/// Three bands, dithered into each other.
[[nodiscard]] inline Painting air() {
    constexpr std::string_view order = "0826c4ea3b19f7d5";
    Painting painting{64, 180};
    for (int y = 0; y < painting.height; ++y) {
        for (int x = 0; x < painting.width; ++x) {
            const char digit = order[y % 4 * 4 + x % 4];
            const int blurred = y + (digit > '9' ? digit - 'a' + 10 : digit - '0') / 4 * 6;
            painting.at(x, y) = toneOf("abc", (blurred + 12) / 54);
        }
    }
    return painting;
}

[[nodiscard]] inline Painting sun() {
    Painting painting{65, 65};
    painting.disc({32, 32}, 31, 'a');
    painting.disc({32, 32}, 23, 'b');
    painting.disc({32, 32}, 16, 'c');
    return painting;
}

[[nodiscard]] inline Painting moon() {
    Painting painting{113, 113};
    painting.disc({56, 56}, 54, 'a');
    painting.disc({56, 56}, 42, 'b');
    painting.disc({54, 54}, 39, 'c');
    for (int crater = 0; crater < 9; ++crater) {
        const auto turn = static_cast<float>(crater) * 2.4F;
        const graft::Vec2 at =
            graft::Vec2{55, 55} +
            graft::Vec2{graft::cos(turn), graft::sin(turn)} * static_cast<float>(9 + 3 * crater);
        const auto radius = static_cast<float>(2 + pick(crater, 1, 5));
        painting.disc(at, radius, 'b');
        painting.disc(at + graft::Vec2{1, 2}, radius - 2, 'c');
    }
    return painting;
}

inline void billow(Painting& painting, graft::Vec2 center, float radius) {
    painting.disc(center, radius, 'c');
    painting.disc(center + graft::Vec2{2, 4}, radius - 1, 'b');
    painting.disc(center + graft::Vec2{4, radius * 0.8F + 4}, radius - 2, 'a');
}

/// A sea of cloud, in ranks.
[[nodiscard]] inline Painting clouds() {
    Painting painting{384, 96};
    for (int rank = 0; rank < 3; ++rank) {
        for (int puff = 0; puff < 24; ++puff) {
            const int place = puff * 7 % 24;
            const float swell =
                graft::sin(static_cast<float>(place + rank * 3) * graft::pi / (rank == 1 ? 4 : 6));
            billow(painting,
                   pointAt(place * 16 + pick(puff, rank, 8), 32 + rank * 22 + rounded(9 * swell)),
                   static_cast<float>(11 + rank * 2 + pick(puff, rank + 3, 8)));
        }
    }
    return painting;
}

/// Far trees, as tall as this one, that stand out of the clouds.
[[nodiscard]] inline Painting crowns() {
    Painting painting{448, 128};
    for (int tree = 0; tree < 5; ++tree) {
        const graft::Vec2 top = pointAt(tree * 90 + pick(tree, 1, 30), 22 + tree * 2 % 5 * 11);
        const graft::Vec2 fork = top + graft::Vec2{2, 44};
        painting.limb({top.x + 6, 128}, fork + graft::Vec2{-5, 20}, fork, {5, 3}, 'a');
        for (const int place : {-2, 2, -1, 1, 0}) {
            const graft::Vec2 tip =
                top + pointAt(place * 13, place * place * 4 + pick(tree, place, 7));
            painting.limb(fork, {tip.x, fork.y - 10}, tip, {2, 1}, 'a');
            for (int tuft = 0; tuft < 5; ++tuft) {
                const graft::Vec2 at =
                    tip + pointAt(pick(tuft, tree + place, 17) - 8, tuft * 2 - 6);
                painting.disc(at, 7, tuft < 2 ? 'c' : 'b');
                painting.disc(at + graft::Vec2{1, 2}, 7, 'b');
            }
        }
    }
    return painting;
}

/// Near trunks with leafy boughs. It repeats downward too.
[[nodiscard]] inline Painting trees() {
    Painting painting{560, 320};
    painting.repeatsDown = true;
    for (int tree = 0; tree < 2; ++tree) {
        const auto middleAt = [&](int y) {
            const float turn = static_cast<float>(y + tree * 90) * graft::pi / 160;
            return pointAt(40 + tree * 290 + rounded(7 * graft::sin(turn)), y);
        };
        for (int bough = 0; bough < 3; ++bough) {
            const graft::Vec2 root = middleAt(bough * 107 + tree * 60);
            const int side = (bough + tree) % 2 * 2 - 1;
            const graft::Vec2 tip = root + pointAt(side * (52 + pick(bough, tree, 24)), -44);
            painting.limb(root, {tip.x, root.y - 10}, tip, {6, 2}, 'a');
            for (const int place : {-2, 2, -1, 1, 0}) {
                painting.foliage(tip + pointAt(place * 13, place * place * 3 - 6),
                                 static_cast<float>(19 - 2 * place * place), "abc", 1, place);
            }
        }
        const int half = 12 - tree * 3;
        for (int y = 0; y < painting.height; ++y) {
            const int middle = rounded(middleAt(y).x);
            for (int x = -half; x <= half; ++x) {
                const bool isLit = x < 2 - half || (x < 0 && pick(x, (y + x * 5) / 14, 6) == 0);
                painting.at(middle + x, y) = isLit ? 'c' : 'a';
            }
        }
    }
    return painting;
}

} // namespace orchard::sky_art
