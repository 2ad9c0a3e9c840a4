// What stands about the tree houses, and what grows in the cold.
#pragma once

#include "ball_art.hpp"

#include <utility>

namespace orchard::frost::prop_art {

inline void box(Painting& painting, graft::Rect area, char ink) {
    for (int y = rounded(area.y); y < rounded(area.bottom()); ++y) {
        for (int x = rounded(area.x); x < rounded(area.right()); ++x) {
            painting.at(x, y) = ink;
        }
    }
}

/// Lays snow on whatever is open to the sky.
inline void snowOn(Painting& painting) {
    Painting bare = painting;
    for (int y = 3; y < painting.height; ++y) {
        for (int x = 1; x < painting.width - 1; ++x) {
            const bool isWide = bare.at(x - 1, y) != '.' || bare.at(x + 1, y) != '.';
            if (bare.at(x, y) != '.' && bare.at(x, y - 1) == '.' && bare.at(x, y - 2) == '.' &&
                isWide) {
                painting.at(x, y) = 'l';
                painting.at(x, y - 1) = 'w';
            }
        }
    }
}

/// A bare branch, whose buds wait for the spring.
[[nodiscard]] inline Painting spray() {
    Painting painting{60, 58};
    painting.limb({29, 58}, {24, 36}, {32, 12}, {3, 0.6F}, 't');
    for (int twig = 0; twig < 5; ++twig) {
        const int way = twig % 2 * 2 - 1;
        const graft::Vec2 root = pointAt(28, 46 - twig * 6);
        const graft::Vec2 tip = root + pointAt(way * (24 - twig * 3), -13);
        const graft::Vec2 fork = root + pointAt(way * (14 - twig * 2), -3);
        painting.limb(root, {tip.x, root.y}, tip, {1.4F, 0.4F}, 't');
        painting.limb(fork, fork + pointAt(way * 2, -5), fork + pointAt(0, -10), {0.4F, 0.4F}, 't');
        painting.disc(tip, 1, 's');
    }
    painting.disc({32, 11}, 1, 's');
    snowOn(painting);
    return painting;
}

/// A seedling fir that has taken root on the bough.
[[nodiscard]] inline Painting fir() {
    Painting painting{36, 48};
    box(painting, {16, 38, 4, 10}, '2');
    for (int tier = 3; tier >= 0; --tier) {
        for (int down = 0; down < 13; ++down) {
            const int half = (down + 1) * (5 + tier * 3) / 11;
            for (int x = -half; x < half; ++x) {
                const int drift = 7 + pick((x + 20) / 3, tier, 4);
                if (down < 11 + (x + 20) / 2 % 2 * 2) {
                    painting.at(18 + x, 2 + tier * 9 + down) =
                        toneOf(down < drift ? "lw" : "ab", x < half / 3 ? 1 : 0);
                }
            }
        }
    }
    painting.outline('i');
    return painting;
}

[[nodiscard]] inline Painting drift() {
    Painting painting{34, 9};
    paintBall(painting, {13, 10}, {11, 8}, "lmw");
    paintBall(painting, {24, 10}, {8, 5}, "lmw");
    painting.outline('k');
    return painting;
}

[[nodiscard]] inline Painting mistletoe() {
    Painting painting{28, 34};
    painting.limb({14, 0}, {12, 6}, {14, 12}, {0.4F, 0.4F}, 'b');
    painting.foliage({14, 19}, 10, "abfg", 1, 4);
    for (int berry = 0; berry < 7; ++berry) {
        box(painting, {pointAt(7 + berry * 2, 14 + berry * 7 % 12), {2, 2}}, 'w');
    }
    painting.outline('a');
    return painting;
}

/// A fork that holds up a bough or a floor.
[[nodiscard]] inline Painting limb() {
    Painting painting{72, 176};
    for (const auto& [ink, aside] : {std::pair{'u', -1.F}, {'t', 1.F}}) {
        const graft::Vec2 shift{aside, 0};
        painting.limb(graft::Vec2{40, 176} + shift, graft::Vec2{26, 110} + shift,
                      graft::Vec2{36, 46} + shift, {8, 5}, ink);
        for (const float tip : {8.F, 38.F, 63.F}) {
            painting.limb(graft::Vec2{36, 50} + shift, graft::Vec2{tip, 30} + shift,
                          graft::Vec2{tip, 3} + shift, {4, 3}, ink);
        }
    }
    for (int y = 0; y < painting.height; ++y) {
        for (int x = 0; x < painting.width; ++x) {
            if (painting.at(x, y) == 't' && pick(x, (y + x * 5) / 9, 7) == 0) {
                painting.at(x, y) = '1';
            }
        }
    }
    return painting;
}

/// Casks lie on their sides, so that they are not taken for crates.
[[nodiscard]] inline Painting casks() {
    Painting painting{42, 37};
    for (const graft::Vec2 center : {graft::Vec2{11, 27}, {30, 27}, {20, 11}}) {
        painting.disc(center, 10, '#');
        painting.disc(center, 9, 'n');
        painting.disc(center + graft::Vec2{0, 1}, 8, 't');
        painting.disc(center, 7, '3');
        for (const float x : {-3.F, 3.F}) {
            box(painting, {center + graft::Vec2{x, -6}, {1, 13}}, '2');
        }
        box(painting, {center + graft::Vec2{-1, 2}, {3, 2}}, '4');
    }
    return painting;
}

/// The harvest, laid up for the winter.
[[nodiscard]] inline Painting rack() {
    Painting painting{46, 40};
    for (int shelf = 0; shelf < 3; ++shelf) {
        for (int apple = 0; apple < 6; ++apple) {
            if (const int sort = pick(shelf, apple, 7); sort > 0) {
                const graft::Vec2 at = pointAt(8 + apple * 6, 8 + shelf * 12);
                paintBall(painting, at, {3, 3}, sort < 5 ? "2pq" : "abc");
                painting.at(rounded(at.x) - 1, rounded(at.y) - 2) = sort < 5 ? 'r' : 'd';
            }
        }
        box(painting, {pointAt(2, 11 + shelf * 12), {42, 2}}, '2');
    }
    box(painting, {2, 2, 2, 38}, '3');
    box(painting, {42, 2, 2, 38}, '3');
    painting.outline('#');
    return painting;
}

[[nodiscard]] inline Painting press() {
    Painting painting{44, 54};
    for (int y = 3; y < 32; ++y) {
        box(painting, {pointAt(20 + y % 2, y), {3, 1}}, y % 2 == 0 ? 'n' : 't');
    }
    box(painting, {11, 2, 22, 2}, 'n');
    box(painting, {3, 8, 4, 46}, '2');
    box(painting, {37, 8, 4, 46}, '2');
    box(painting, {1, 10, 42, 5}, '3');
    box(painting, {1, 14, 42, 1}, '2');
    box(painting, {12, 28, 20, 3}, '3');
    for (int stave = 0; stave < 6; ++stave) {
        box(painting, {pointAt(10 + stave * 4, 33), {4, 17}}, 'p');
        box(painting, {pointAt(10 + stave * 4, 32), {3, 18}}, '3');
    }
    box(painting, {9, 35, 25, 1}, 'n');
    box(painting, {9, 45, 25, 1}, 'n');
    box(painting, {7, 50, 30, 4}, '2');
    painting.outline('#');
    return painting;
}

[[nodiscard]] inline Painting stove() {
    Painting painting{26, 112};
    box(painting, {10, 0, 6, 90}, 'i');
    box(painting, {11, 0, 1, 90}, 'n');
    for (int joint = 0; joint < 4; ++joint) {
        box(painting, {pointAt(9, 10 + joint * 22), {8, 2}}, 'n');
    }
    box(painting, {5, 105, 3, 7}, 'i');
    box(painting, {18, 105, 3, 7}, 'i');
    paintBall(painting, {13, 98}, {11, 11}, "hii");
    box(painting, {4, 87, 18, 2}, 'n');
    paintBall(painting, {13, 99}, {6, 5}, "rxy");
    for (const float bar : {10.F, 13.F, 16.F}) {
        box(painting, {bar, 94, 1, 10}, 'h');
    }
    painting.outline('#');
    return painting;
}

/// Square, and caged in iron, so that it is not taken for a coin.
[[nodiscard]] inline Painting lantern() {
    Painting painting{13, 26};
    box(painting, {6, 0, 1, 9}, 'n');
    box(painting, {5, 9, 3, 1}, 'n');
    box(painting, {3, 10, 7, 2}, 'n');
    box(painting, {1, 12, 11, 1}, 'i');
    box(painting, {2, 13, 9, 11}, 'i');
    box(painting, {3, 14, 7, 8}, 'x');
    box(painting, {5, 16, 3, 4}, 'z');
    box(painting, {6, 15, 1, 4}, 'w');
    box(painting, {5, 20, 3, 2}, '6');
    box(painting, {2, 23, 9, 1}, 'n');
    painting.outline('#');
    return painting;
}

/// A round window, with snow against the panes.
[[nodiscard]] inline Painting window() {
    Painting painting{35, 35};
    painting.disc({17, 17}, 16, '#');
    painting.disc({17, 17}, 15, '3');
    painting.disc({17, 17}, 13, '#');
    painting.disc({17, 17}, 12, 'j');
    for (int y = 0; y < painting.height; ++y) {
        for (int x = 0; x < painting.width; ++x) {
            const int bank = 24 + rounded(1.5F * graft::sin(static_cast<float>(x) / 3));
            if (char& ink = painting.at(x, y); ink == 'j') {
                ink = y > bank || pick(x, y, 30) == 0 ? 'l' : y + x % 2 < 12 ? 'i' : 'j';
            }
        }
    }
    box(painting, {16, 4, 2, 27}, '2');
    box(painting, {4, 16, 27, 2}, '2');
    return painting;
}

} // namespace orchard::frost::prop_art
