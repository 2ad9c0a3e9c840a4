// The winter sky's own pictures. They are painted in shades from `a` up, that the hour colours.
#pragma once

#include "common/painting.hpp"

#include <algorithm>
#include <cstdlib>

namespace orchard::frost::winter_art {

/// Mountains that stand out of the clouds: rock, shaded snow and lit snow.
[[nodiscard]] inline Painting peaks() {
    Painting painting{480, 110};
    for (const int peak : {1, 3, 5, 0, 4, 2}) {
        const int middle = peak * 80 + pick(peak, 1, 36);
        const int top = peak % 2 == 0 ? 4 + peak * 5 : 34 + pick(peak, 2, 14);
        int left = 0;
        int right = 0;
        int ridge = 0;
        for (int y = top; y < painting.height; ++y) {
            left -= pick(peak, y / 3, 4) == 0 ? 2 : 1;
            right += pick(peak + 9, y / 4, 3) == 0 ? 2 : 1;
            ridge += (y + peak * 3) / 7 % 3 == 0 ? -1 : 1;
            for (int x = left + 1; x < right; ++x) {
                const int snowLine = top + 22 + std::abs(wrapped(x + peak * 5, 14) - 7) * 2 +
                                     pick((x + 200) / 14, peak, 12);
                painting.at(middle + x, y) =
                    toneOf("abc", (x < ridge ? 1 : 0) + (y < snowLine ? 1 : 0));
            }
        }
    }
    return painting;
}

inline void paintTwigs(Painting& painting, graft::Vec2 from, float angle, int seed, int forks) {
    const auto length = static_cast<float>(9 + forks * 6 + pick(seed, 1, 8));
    const auto way = [](float turn) { return graft::Vec2{graft::sin(turn), -graft::cos(turn)}; };
    const graft::Vec2 to = from + way(angle) * length;
    const auto girth = static_cast<float>(forks);
    painting.limb(from, from + way(angle * 1.5F) * (length / 2), to,
                  {0.3F + girth * girth / 4, 0.3F + girth * girth / 7}, 'a');
    for (int branch = 0; forks > 0 && branch < 2; ++branch) {
        const float spread = 0.3F + 0.45F * noise(seed, branch + 2);
        paintTwigs(painting, to, angle * 0.8F + (branch == 0 ? -spread : spread), seed * 2 + branch,
                   forks - 1);
    }
}

/// A tree house, with a light in its window.
inline void paintHut(Painting& painting, int middle, int floor) {
    for (int y = -26; y < 3; ++y) {
        const int half = y >= 0 ? 17 : y < -13 ? (y + 27) * 4 / 3 : 12;
        for (int x = -half; x <= half; ++x) {
            const bool isWindow = y > -10 && y < -4 && std::abs(x) < 5 && x != 0;
            const bool isSnow = y < -13 && half - std::abs(x) < 6;
            painting.at(middle + x, floor + y) = isWindow ? 'd' : isSnow ? 'c' : 'a';
        }
    }
}

/// The other limbs of the crown, bare and lined with snow.
[[nodiscard]] inline Painting limbs() {
    Painting painting{540, 170};
    for (int limb = 0; limb < 3; ++limb) {
        const graft::Vec2 fork = pointAt(70 + limb * 180 + pick(limb, 1, 40), 128 + limb % 2 * 22);
        painting.limb({fork.x - 8, 170}, fork + graft::Vec2{-6, 20}, fork, {7, 5}, 'a');
        paintTwigs(painting, fork, -0.5F, limb * 7 + 3, 3);
        paintTwigs(painting, fork, 0.3F, limb * 5 + 40, 4);
    }
    Painting bare = painting;
    for (int y = 2; y < painting.height; ++y) {
        for (int x = 0; x < painting.width; ++x) {
            if (bare.at(x, y) == 'a' && bare.at(x, y - 1) == '.') {
                painting.at(x, y - 1) = 'c';
            } else if (bare.at(x, y) == 'a' && bare.at(x - 2, y) == '.' &&
                       bare.at(x + 2, y) != '.') {
                painting.at(x, y) = 'b';
            }
        }
    }
    paintHut(painting, 72 + pick(0, 1, 40), 112);
    paintHut(painting, 434 + pick(2, 1, 40), 104);
    return painting;
}

[[nodiscard]] inline Painting stars() {
    Painting painting{320, 120};
    for (int star = 0; star < 90; ++star) {
        const int x = pick(star, 1, painting.width);
        const int y = 1 + std::min(pick(star, 2, 118), pick(star, 3, 118));
        if (star % 12 == 0) {
            painting.disc(pointAt(x, y), 0.7F, 'a');
        }
        painting.at(x, y) = star % 3 == 0 ? 'c' : 'b';
    }
    return painting;
}

/// A curtain of light: brightest at its hem, and fading upward in rays.
[[nodiscard]] inline Painting aurora() {
    Painting painting{400, 100};
    for (int x = 0; x < painting.width; ++x) {
        const float turn = static_cast<float>(x) * 2 * graft::pi / 400;
        const int hem = 74 + rounded(15 * graft::sin(2 * turn) + 7 * graft::sin(5 * turn + 1));
        const int height = 32 + rounded(10 * graft::sin(7 * turn)) + pick(x / 3, 1, 10);
        for (int up = 0; up < height; ++up) {
            painting.at(x, hem - up) = toneOf("dccbbbaaaa", up * 10 / height);
        }
    }
    return painting;
}

} // namespace orchard::frost::winter_art
