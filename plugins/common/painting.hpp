// Pictures that are too big or too many for rows of text are painted by code.
#pragma once

#include "common/palette.hpp"

#include <graft/graft.hpp>

#include <string>
#include <string_view>

namespace orchard {

/// From 0 up to but not including `count`; always the same for one `a` and `b`.
[[nodiscard]] constexpr int pick(int a, int b, int count) {
    return static_cast<int>(graft::scramble(a, b) % count);
}

/// From 0 up to but not including 1; always the same for one `a` and `b`.
[[nodiscard]] constexpr float noise(int a, int b) {
    return static_cast<float>(pick(a, b, 1024)) / 1024;
}

[[nodiscard]] constexpr int wrapped(int value, int length) {
    return (value % length + length) % length;
}

[[nodiscard]] inline float wrapped(float value, float length) {
    return value - length * graft::floor(value / length);
}

[[nodiscard]] inline int rounded(float value) {
    return static_cast<int>(graft::floor(value + 0.5F));
}

[[nodiscard]] constexpr graft::Vec2 pointAt(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

/// The colour at `level` of a ramp from dark to light, or at its nearer end.
[[nodiscard]] constexpr char toneOf(std::string_view ramp, int level) {
    const int last = static_cast<int>(ramp.size()) - 1;
    return level < 0 ? ramp.front() : ramp[level < last ? level : last];
}

/// Its pixels are a palette's symbols. What passes an edge comes in at the other, so it repeats.
class Painting {
public:
    Painting(int across, int down) : width(across), height(down) {
        for (int y = 0; y < height; ++y) {
            rows.append(width, '.').push_back('\n');
        }
    }

    /// `inkAt(x, y)` gives each pixel's symbol.
    template <class Painter>
    Painting(int across, int down, Painter inkAt) : Painting(across, down) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                rows[y * (width + 1) + x] = inkAt(x, y);
            }
        }
    }

    [[nodiscard]] char& at(int x, int y) {
        return rows[wrapped(y, height) * (width + 1) + wrapped(x, width)];
    }

    /// It stops at the bottom edge.
    void disc(graft::Vec2 center, float radius, char ink) {
        const int reach = rounded(radius);
        const int x = rounded(center.x);
        const int y = rounded(center.y);
        for (int down = -reach; down <= reach && (repeatsDown || y + down < height); ++down) {
            const float square = radius * radius + radius - static_cast<float>(down * down);
            const int half = square < 0 ? -1 : static_cast<int>(graft::sqrt(square));
            for (int across = -half; across <= half; ++across) {
                at(x + across, y + down) = ink;
            }
        }
    }

    /// A stroke that bends toward `via`, and whose radius goes from `girth.x` to `girth.y`.
    void limb(graft::Vec2 from, graft::Vec2 via, graft::Vec2 to, graft::Vec2 girth, char ink) {
        const int steps = 1 + rounded((to - from).length() / (1 + girth.y / 2));
        for (int step = 0; step <= steps; ++step) {
            const float t = static_cast<float>(step) / static_cast<float>(steps);
            disc(from * ((1 - t) * (1 - t)) + via * (2 * t * (1 - t)) + to * (t * t),
                 girth.x + (girth.y - girth.x) * t, ink);
        }
    }

    /// A ball of leaves that overlap like shingles, lit from above. `lift` brightens all of it.
    void foliage(graft::Vec2 center, float radius, std::string_view ramp, int lift, int seed) {
        disc(center, radius - 2, toneOf(ramp, lift - 1));
        const int reach = rounded(radius) / 4 + 1;
        for (int row = reach; row >= -reach; --row) {
            for (int column = -reach; column <= reach; ++column) {
                const int roll = pick(seed, row * 64 + column, 36);
                const graft::Vec2 offset = pointAt(column * 5 + wrapped(row, 2) * 2 + roll % 3 - 2,
                                                   row * 4 + roll / 3 % 2);
                if (offset.length() <= radius - 2) {
                    const float light = -(offset.y + offset.x / 3) / radius;
                    leaf(center + offset, ramp, lift + rounded(light * 1.25F), roll >= 18);
                }
            }
        }
    }

    /// Puts a line round all that is painted.
    void outline(char ink) {
        Painting before = *this;
        const auto isPainted = [&](int x, int y) {
            return (repeatsDown || (y >= 0 && y < height)) && before.at(x, y) != '.';
        };
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                if (before.at(x, y) == '.' && (isPainted(x - 1, y) || isPainted(x + 1, y) ||
                                               isPainted(x, y - 1) || isPainted(x, y + 1))) {
                    at(x, y) = ink;
                }
            }
        }
    }

    [[nodiscard]] graft::Texture texture(const std::string& name,
                                         graft::Palette inks = palette) const {
        return graft::Texture::fromRows(name.c_str(), rows.c_str(), inks);
    }

    int width;
    int height;
    bool repeatsDown = false;

private:
    void leaf(graft::Vec2 center, std::string_view ramp, int level, bool isMirrored) {
        // Each digit is a step along the ramp, and 1 is the leaf's own colour.
        constexpr std::string_view shape = ".221."
                                           "22111"
                                           "11111"
                                           "01110"
                                           ".010."
                                           "..0..";
        for (int index = 0; index < static_cast<int>(shape.size()); ++index) {
            const int across = index % 5 - 2;
            if (shape[index] != '.' && (shape[index] != '2' || level > 1)) {
                at(rounded(center.x) + (isMirrored ? -across : across),
                   rounded(center.y) + index / 5 - 2) = toneOf(ramp, level + shape[index] - '1');
            }
        }
    }

    std::string rows;
};

/// Painted once in a process. Ask for it in `onLoad`, so that only levels that show it pay for it.
template <Painting (*Paint)()> [[nodiscard]] const Painting& painted() {
    static const Painting painting = Paint();
    return painting;
}

} // namespace orchard
