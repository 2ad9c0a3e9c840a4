#include "media/render/light_map.hpp"

#include <graft/ext/lights.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace graft::host {
namespace {

constexpr int ringsOfLight = 5;

/// Red, green and blue in 21 bits each, so that one addition serves all three. A step down borrows
/// from the next channel, but no running sum is below zero, so each of those is exact.
using LightSum = std::uint64_t;
constexpr unsigned bitsOfSum = 21;
static_assert((GRAFT_MOST_LIGHTS + 1) * 255 < 1 << bitsOfSum);

/// So many parts in `ringsOfLight` of the colour, times its alpha.
LightSum lightSumOf(graft_color color, int rings) {
    constexpr std::uint32_t whole = 255 * ringsOfLight;
    const std::uint32_t share = (color & 0xffU) * static_cast<std::uint32_t>(rings);
    LightSum sum = 0;
    for (const unsigned shift : {24U, 16U, 8U}) {
        sum = sum << bitsOfSum | ((color >> shift & 0xffU) * share + whole / 2) / whole;
    }
    return sum;
}

graft_color cappedColorOf(LightSum sum) {
    const auto channel = [&](unsigned place) {
        constexpr LightSum mask = (1U << bitsOfSum) - 1;
        return static_cast<graft_color>(std::min<LightSum>(sum >> place * bitsOfSum & mask, 0xff));
    };
    return channel(2) << 24U | channel(1) << 16U | channel(0) << 8U | 0xffU;
}

/// For each pixel, how much more light it has than the one on its left.
class LightSteps {
public:
    LightSteps(std::uint32_t columns, std::uint32_t rows)
        : width(columns), height(rows), steps(static_cast<std::size_t>((width + 1) * height)) {}

    /// Lights the pixels whose centres are within `radius` of the corner at `x` and `y`.
    void addDisc(std::int64_t x, std::int64_t y, double radius, LightSum amount) {
        // Row n below the centre is as wide as row n above it.
        const std::int64_t first = std::max({std::int64_t{0}, -y, y - height});
        const std::int64_t end =
            std::min<std::int64_t>(std::llround(radius), std::max(height - y, y));
        for (std::int64_t row = first; row < end; ++row) {
            const double down = static_cast<double>(row) + 0.5;
            const std::int64_t half =
                std::llround(std::sqrt(std::max(radius * radius - down * down, 0.0)));
            const std::int64_t left = std::clamp(x - half, std::int64_t{0}, width);
            const std::int64_t right = std::clamp(x + half, std::int64_t{0}, width);
            addRun(y + row, left, right, amount);
            addRun(y - row - 1, left, right, amount);
        }
    }

    [[nodiscard]] Picture summed(LightSum ambient) const {
        Picture map = Picture::filled(static_cast<std::uint32_t>(width),
                                      static_cast<std::uint32_t>(height), 0);
        graft_color* pixel = map.pixels.data();
        const LightSum* step = steps.data();
        for (std::int64_t row = 0; row < height; ++row, ++step) {
            LightSum sum = ambient;
            for (const LightSum* end = step + width; step != end; ++step) {
                sum += *step;
                *pixel++ = cappedColorOf(sum);
            }
        }
        return map;
    }

private:
    void addRun(std::int64_t row, std::int64_t left, std::int64_t right, LightSum amount) {
        if (row >= 0 && row < height) {
            LightSum* line = steps.data() + row * (width + 1);
            line[left] += amount;
            line[right] -= amount;
        }
    }

    std::int64_t width;
    std::int64_t height;
    std::vector<LightSum> steps; ///< each row has one more, for the runs that reach its end
};

} // namespace

graft_color darkened(graft_color ambient, graft_color darkness) {
    constexpr std::uint32_t whole = 255 * 255;
    graft_color result = 0xff;
    for (const unsigned shift : {8U, 16U, 24U}) {
        const std::uint32_t kept = whole - (darkness & 0xffU) * (~darkness >> shift & 0xffU);
        result |= ((ambient >> shift & 0xffU) * kept + whole / 2) / whole << shift;
    }
    return result;
}

Picture paintLightMap(std::uint32_t width, std::uint32_t height, graft_color ambient,
                      std::span<const ViewLight> lights) {
    constexpr double farthest = 1e12;
    LightSteps steps{width, height};
    for (const ViewLight& light :
         lights.first(std::min<std::size_t>(lights.size(), GRAFT_MOST_LIGHTS))) {
        const bool isSound = std::abs(light.x) + std::abs(light.y) + light.radius < farthest &&
                             light.radius > 0 && std::isfinite(light.softness);
        for (int ring = 0; isSound && ring < ringsOfLight; ++ring) {
            const double inset = std::clamp(light.softness, 0.0, 1.0) * ring / ringsOfLight;
            steps.addDisc(static_cast<std::int64_t>(light.x), static_cast<std::int64_t>(light.y),
                          light.radius * (1 - inset),
                          lightSumOf(light.color, ring + 1) - lightSumOf(light.color, ring));
        }
    }
    return steps.summed(lightSumOf(ambient | 0xffU, ringsOfLight));
}

} // namespace graft::host
