#include "media/images/fit.hpp"

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

// Weighted by opacity, so that the colour of clear pixels does not show.
graft_color meanOfBlock(const Picture& whole, std::uint32_t left, std::uint32_t top,
                        std::uint32_t side) {
    std::array<std::uint64_t, 3> sums{};
    std::uint64_t opacity = 0;
    std::uint64_t count = 0;
    for (std::uint32_t y = top; y < std::min(top + side, whole.height); ++y) {
        for (std::uint32_t x = left; x < std::min(left + side, whole.width); ++x, ++count) {
            const graft_color pixel = whole.at(x, y);
            opacity += pixel & 0xffU;
            for (std::size_t i = 0; i < sums.size(); ++i) {
                sums[i] += std::uint64_t{pixel >> (24 - 8 * i) & 0xffU} * (pixel & 0xffU);
            }
        }
    }
    if (opacity == 0) {
        return 0;
    }
    return static_cast<graft_color>(sums[0] / opacity << 24U | sums[1] / opacity << 16U |
                                    sums[2] / opacity << 8U | opacity / count);
}

} // namespace

Picture shrunkToFit(const Picture& whole, std::uint32_t width, std::uint32_t height) {
    const auto parts = [](std::uint32_t length, std::uint32_t each) {
        return (length + each - 1) / each;
    };
    const std::uint32_t down =
        std::max({parts(whole.width, width), parts(whole.height, height), 1U});
    Picture shrunk = Picture::filled(parts(whole.width, down), parts(whole.height, down), 0);
    for (std::uint32_t y = 0; y < shrunk.height; ++y) {
        for (std::uint32_t x = 0; x < shrunk.width; ++x) {
            shrunk.at(x, y) = meanOfBlock(whole, x * down, y * down, down);
        }
    }
    return shrunk;
}

Picture scaledToFit(const Picture& whole, std::uint32_t width, std::uint32_t height) {
    const std::uint32_t up =
        std::min(width / std::max(whole.width, 1U), height / std::max(whole.height, 1U));
    if (up == 0) {
        return shrunkToFit(whole, width, height);
    }
    Picture enlarged = Picture::filled(whole.width * up, whole.height * up, 0);
    for (std::uint32_t y = 0; y < enlarged.height; ++y) {
        for (std::uint32_t x = 0; x < enlarged.width; ++x) {
            enlarged.at(x, y) = whole.at(x / up, y / up);
        }
    }
    return enlarged;
}

} // namespace graft::host
