// The backdrop's pictures are too big for rows of text, so they are painted from discs and waves.
// They are white stencils that a theme tints. Each has its shape above and its lit edge below.
#pragma once

#include "common/palette.hpp"

#include <graft/math.hpp>

#include <string>

namespace orchard {

/// A picture that repeats sideways.
class Stencil {
public:
    static constexpr int width = 384;
    static constexpr int height = 72;
    static constexpr graft::Rect shape{0, 0, width, height};
    static constexpr graft::Rect litEdge{0, height, width, height};

    Stencil() {
        for (int y = 0; y < 2 * height; ++y) {
            rows.append(width, '.').push_back('\n');
        }
    }

    void column(int x, int top, int bottom = height) {
        for (int y = top < 0 ? 0 : top; y < bottom && y < height; ++y) {
            pixel(x, y) = 'w';
        }
    }

    /// What lies below `floor` is cut off.
    void disc(int x, int y, int radius, int floor = height) {
        for (int across = -radius; across <= radius; ++across) {
            const auto half = static_cast<int>(
                graft::sqrt(static_cast<float>(radius * radius + radius - across * across)));
            column(x + across, y - half, y + half < floor ? y + half + 1 : floor);
        }
    }

    /// Lights what is already painted of a column.
    void light(int x, int top, int bottom) {
        for (int y = top < 0 ? 0 : top; y < bottom && y < height; ++y) {
            pixel(x, y + height) = pixel(x, y);
        }
    }

    /// Gives its rows. The light falls from the upper left, `depth` pixels into the shape.
    [[nodiscard]] std::string finish(int depth) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                if (pixel(x, y) == 'w' && (y < depth || pixel(x - depth / 2, y - depth) != 'w')) {
                    pixel(x, y + height) = 'w';
                }
            }
        }
        return rows;
    }

private:
    char& pixel(int x, int y) { return rows[y * (width + 1) + (x + width) % width]; }

    std::string rows;
};

/// A sine that fits the stencil `repeats` times.
[[nodiscard]] inline float wave(int x, int repeats, float shift) {
    return graft::sin(2 * graft::pi * static_cast<float>(x * repeats) / Stencil::width + shift);
}

/// From 0 up to but not including `count`; always the same for one `index` and `purpose`.
[[nodiscard]] constexpr int vary(int index, int purpose, int count) {
    return static_cast<int>(graft::scramble(index, purpose) % count);
}

[[nodiscard]] inline std::string paintClouds() {
    Stencil stencil;
    for (int cloud = 0; cloud < 4; ++cloud) {
        const int x = cloud * 96 + vary(cloud, 1, 30);
        const int base = 22 + cloud * 29 % 48;
        const int size = 7 + vary(cloud, 2, 5);
        stencil.disc(x, base - 4, size, base);
        stencil.disc(x - size - 2, base - 1, size - 3, base);
        stencil.disc(x + size + 2, base - 2, size - 2, base);
        stencil.disc(x + 2 * size + 3, base, size - 4, base);
    }
    return stencil.finish(4);
}

/// Heaps of cloud that stand on the horizon.
[[nodiscard]] inline std::string paintCloudBank() {
    Stencil stencil;
    for (int x = 0; x < Stencil::width; x += 8) {
        const int radius = 7 + vary(x, 15, 7);
        const int y =
            static_cast<int>(46 + 17 * wave(x, 2, 2.4F) + 9 * wave(x, 3, 1)) + vary(x, 16, 7);
        stencil.disc(x, y, radius);
        for (int across = -4; across < 4; ++across) {
            stencil.column(x + across, y);
        }
    }
    return stencil.finish(5);
}

/// Peaks whose left faces are in the sun, as far as a ridge that zigzags down from each.
[[nodiscard]] inline std::string paintMountains() {
    Stencil stencil;
    for (int peak = 0; peak < 6; ++peak) {
        const int x = peak * 64 + vary(peak, 17, 30);
        const int top = 4 + peak % 2 * 17 + vary(peak, 18, 9);
        for (int across = -90; across <= 90; ++across) {
            const float fall = graft::abs(static_cast<float>(across));
            const int y = top + static_cast<int>(fall * 0.75F + 1.5F * graft::sin(fall / 4));
            stencil.column(x + across, y);
            if (across <= 0) {
                const int gully = static_cast<int>(fall) % 11;
                stencil.light(x + across, y, top + 12 + gully + static_cast<int>(fall * 0.3F));
            }
        }
    }
    return stencil.finish(1);
}

/// Ploughed fields between hedges, and a farm.
[[nodiscard]] inline std::string paintHills() {
    const auto top = [](int x) {
        return static_cast<int>(30 + 9 * wave(x, 2, 1) + 5 * wave(x, 3, 4));
    };
    Stencil stencil;
    for (int x = 0; x < Stencil::width; ++x) {
        stencil.column(x, top(x));
        for (int furrow = 1; furrow < 4; ++furrow) {
            const int y = top(x) + 2 + furrow * (furrow + 3);
            if ((x + 5 * furrow) % 96 < 52) {
                stencil.light(x, y, y + 1);
            }
        }
    }
    for (int x = 0; x < Stencil::width; x += 4) {
        if (x % 96 > 56) {
            stencil.disc(x, top(x) - vary(x, 3, 3), 2 + vary(x, 4, 3));
        }
    }
    for (const int farm : {24, 218}) {
        const int eaves = top(farm) - 7;
        for (int across = -8; across <= 8; ++across) {
            const int roof = eaves - 6 + (across < 0 ? -across : across) * 3 / 4;
            stencil.column(farm + across, across == 4 || across == 5 ? eaves - 7 : roof);
        }
        for (const int window : {-4, -3, 2, 3}) {
            stencil.light(farm + window, eaves + 1, eaves + 4);
        }
    }
    return stencil.finish(1);
}

[[nodiscard]] inline std::string paintTrees() {
    Stencil stencil;
    for (int x = 0; x < Stencil::width; x += 8) {
        stencil.disc(x, 62 + vary(x, 5, 5), 6 + vary(x, 6, 4));
        stencil.disc(x, Stencil::height, 9);
    }
    for (int tree = 0; tree < 6; ++tree) {
        const int x = tree * 64 + vary(tree, 7, 20);
        const int y = 18 + vary(tree, 8, 14);
        for (int across = -2; across < 2; ++across) {
            stencil.column(x + across, y);
        }
        stencil.disc(x, y - 3, 12);
        stencil.disc(x - 12, y + 4, 7 + vary(tree, 9, 3));
        stencil.disc(x + 12, y + 3, 7 + vary(tree, 10, 3));
        stencil.disc(x, y + 6, 9);
    }
    return stencil.finish(2);
}

/// Paints once, however often the world is restored.
template <std::string (*Paint)()> [[nodiscard]] graft::Texture stencilTexture(const char* name) {
    static const std::string rows = Paint();
    return graft::Texture::fromRows(name, rows.c_str(), {{'w', graft::Color{}}});
}

} // namespace orchard
