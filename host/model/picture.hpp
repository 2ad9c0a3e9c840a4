// Pixels in memory.
#pragma once

#include <graft/abi.h>

#include <boost/endian/conversion.hpp>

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
        std::vector<std::uint8_t> bytes(pixels.size() * sizeof(graft_color));
        std::uint8_t* next = bytes.data();
        for (const graft_color pixel : pixels) {
            boost::endian::store_big_u32(next, pixel);
            next += sizeof pixel;
        }
        return bytes;
    }

    friend bool operator==(const Picture&, const Picture&) = default;
};

} // namespace graft::host
