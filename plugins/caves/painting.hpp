// For pictures that are too big for rows of text, and so are worked out pixel by pixel.
#pragma once

#include "common/palette.hpp"

#include <graft/math.hpp>

#include <cstddef>
#include <string>

namespace orchard::caves {

/// The rows of a texture. `inkAt(x, y)` gives each pixel's symbol.
template <class Painter> [[nodiscard]] std::string paint(int width, int height, Painter inkAt) {
    std::string rows;
    rows.reserve(static_cast<std::size_t>(width + 1) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            rows.push_back(inkAt(x, y));
        }
        rows.push_back('\n');
    }
    return rows;
}

/// Paints once in a process. Ask for it in `onLoad`, so that only levels that show it pay for it.
template <std::string (*Painter)()>
[[nodiscard]] graft::Texture paintedTexture(const char* name, graft::Palette inks = palette) {
    static const std::string rows = Painter();
    return graft::Texture::fromRows(name, rows.c_str(), inks);
}

/// From 0 up to 1; always the same for one `index` and `purpose`.
[[nodiscard]] constexpr float luck(int index, int purpose) {
    return static_cast<float>(graft::scramble(index, purpose) % 1024) / 1024;
}

[[nodiscard]] constexpr graft::Vec2 pointAt(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

/// Into the range from 0 to `length`.
[[nodiscard]] inline float wrapped(float value, float length) {
    return value - length * graft::floor(value / length);
}

} // namespace orchard::caves
