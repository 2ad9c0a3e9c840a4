#include "media/render/blending.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

float screened(float below, float above) {
    return below + above - below * above;
}

float hardLit(float below, float above) {
    return above <= 0.5F ? below * 2 * above : screened(below, 2 * above - 1);
}

float softLit(float below, float above) {
    if (above <= 0.5F) {
        return below - (1 - 2 * above) * below * (1 - below);
    }
    const float lit = below <= 0.25F ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    return below + (2 * above - 1) * (lit - below);
}

float dodged(float below, float above) {
    if (below == 0) {
        return 0;
    }
    return below >= 1 - above ? 1 : below / (1 - above);
}

// One channel of two opaque colours, from 0 to 1.
float mixedChannel(Blend mode, float below, float above) {
    switch (mode) {
    case Blend::multiply:
        return below * above;
    case Blend::screen:
        return screened(below, above);
    case Blend::overlay:
        return hardLit(above, below); // NOLINT(readability-suspicious-call-argument)
    case Blend::darken:
        return std::min(below, above);
    case Blend::lighten:
        return std::max(below, above);
    case Blend::colorDodge:
        return dodged(below, above);
    case Blend::colorBurn:
        return 1 - dodged(1 - below, 1 - above);
    case Blend::hardLight:
        return hardLit(below, above);
    case Blend::softLight:
        return softLit(below, above);
    case Blend::difference:
        return std::abs(below - above);
    case Blend::exclusion:
        return below + above - 2 * below * above;
    default:
        return above;
    }
}

} // namespace

graft_color blended(Blend mode, graft_color below, graft_color above, std::uint32_t opacity) {
    const auto part = [](graft_color color, unsigned shift) {
        return static_cast<float>(color >> shift & 0xffU) / 255;
    };
    const float lower = part(below, 0);
    const float upper = part(above, 0);
    const float shown = part(opacity, 0);
    if (upper * shown == 0) {
        return below;
    }
    // Multiplied by the result's alpha.
    const auto composed = [&](float back, float front, float mixed) {
        const float whole =
            mode == Blend::add
                ? std::min(back * lower + front * upper, 1.F)
                : back * lower * (1 - upper) + front * upper * (1 - lower) + mixed * lower * upper;
        return back * lower * (1 - shown) + whole * shown;
    };
    const auto byte = [](float value) { return static_cast<graft_color>(value * 510 + 1) / 2; };
    const float alpha = composed(1, 1, 1);
    graft_color result = byte(alpha);
    for (const unsigned shift : {8U, 16U, 24U}) {
        const float back = part(below, shift);
        const float front = part(above, shift);
        const float channel = composed(back, front, mixedChannel(mode, back, front)) / alpha;
        result |= byte(std::clamp(channel, 0.F, 1.F)) << shift;
    }
    return result;
}

} // namespace graft::host
