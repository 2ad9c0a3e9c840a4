// Pixels in memory.
#pragma once

#include <graft/abi.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace graft::host {

struct Picture {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<graft_color> pixels; ///< row by row

    [[nodiscard]] static Picture filled(std::uint32_t width, std::uint32_t height,
                                        graft_color color) {
        return {width, height, std::vector<graft_color>(std::size_t{width} * height, color)};
    }

    [[nodiscard]] graft_color& at(std::size_t x, std::size_t y) { return pixels[y * width + x]; }
    [[nodiscard]] graft_color at(std::size_t x, std::size_t y) const {
        return pixels[y * width + x];
    }

    /// Red, green, blue and alpha for each pixel, as files and textures hold them.
    [[nodiscard]] std::vector<std::uint8_t> rgbaBytes() const {
        std::vector<std::uint8_t> bytes;
        bytes.reserve(pixels.size() * sizeof(graft_color));
        for (const graft_color pixel : pixels) {
            for (const unsigned shift : {24U, 16U, 8U, 0U}) {
                bytes.push_back(static_cast<std::uint8_t>(pixel >> shift));
            }
        }
        return bytes;
    }

    friend bool operator==(const Picture&, const Picture&) = default;
};

} // namespace graft::host
