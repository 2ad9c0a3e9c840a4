#include "media/render/raster.hpp"

#include "base/blend.hpp"

#include <graft/abi.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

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

/// Lays `above` on `below`, either of which may be translucent. `opacity` is from 0 to 255.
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
            mode == Blend::add || mode == Blend::additive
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

std::uint32_t channelOf(graft_color color, unsigned shift) {
    return (color >> shift) & 0xffU;
}

/// Multiplies two channels, in which 255 stands for 1.
std::uint32_t channelProduct(std::uint32_t a, std::uint32_t b) {
    return (a * b + 127) / 255;
}

/// Over a pixel that is not opaque, whose colour counts for as much as its alpha.
graft_color blendOverTranslucent(graft_color below, graft_color texel, graft_color tint,
                                 std::uint32_t alpha) {
    const std::uint32_t upper = alpha * 255;
    const std::uint32_t lower = channelOf(below, 0) * (255 - alpha);
    const std::uint32_t both = upper + lower;
    graft_color result = (both + 127) / 255;
    for (const unsigned shift : {8U, 16U, 24U}) {
        const std::uint32_t above = channelProduct(channelOf(texel, shift), channelOf(tint, shift));
        result |= (above * upper + channelOf(below, shift) * lower + both / 2) / both << shift;
    }
    return result;
}

graft_color blendOver(graft_color below, graft_color texel, graft_color tint) {
    const std::uint32_t alpha = channelProduct(channelOf(texel, 0), channelOf(tint, 0));
    if (alpha == 0) {
        return below;
    }
    if (alpha == 0xff && tint == 0xffffffff) {
        return texel;
    }
    if (channelOf(below, 0) != 0xff) {
        return blendOverTranslucent(below, texel, tint, alpha);
    }
    graft_color result = 0xff;
    for (const unsigned shift : {8U, 16U, 24U}) {
        const std::uint32_t above = channelProduct(channelOf(texel, shift), channelOf(tint, shift));
        result |=
            (channelProduct(above, alpha) + channelProduct(channelOf(below, shift), 255 - alpha))
            << shift;
    }
    return result;
}

/// The two modes that plugins draw in, over an opaque pixel, with no floating point.
graft_color addedOrMultiplied(graft_color below, graft_color texel, const Quad& quad) {
    const std::uint32_t alpha = channelProduct(channelOf(texel, 0), channelOf(quad.color, 0));
    graft_color result = 0xff;
    for (const unsigned shift : {8U, 16U, 24U}) {
        const std::uint32_t back = channelOf(below, shift);
        const std::uint32_t front = channelProduct(
            channelProduct(channelOf(texel, shift), channelOf(quad.color, shift)), alpha);
        result |= (quad.blend == Blend::additive ? std::min(back + front, 255U)
                                                 : channelProduct(back, front + 255 - alpha))
                  << shift;
    }
    return result;
}

graft_color paintOver(graft_color below, graft_color texel, const Quad& quad) {
    if (quad.blend == Blend::normal) {
        return blendOver(below, texel, quad.color);
    }
    if (channelOf(below, 0) == 0xff &&
        (quad.blend == Blend::additive || quad.blend == Blend::multiply)) {
        return addedOrMultiplied(below, texel, quad);
    }
    graft_color tinted = channelOf(texel, 0);
    for (const unsigned shift : {8U, 16U, 24U}) {
        tinted |= channelProduct(channelOf(texel, shift), channelOf(quad.color, shift)) << shift;
    }
    return blended(quad.blend, below, tinted, channelOf(quad.color, 0));
}

/// The texel under the centre of each of the span's pixels.
void sampleSpan(const QuadSpan& span, std::vector<std::uint32_t>& texels) {
    texels.resize(span.end - span.begin);
    const double step = (double{span.to} - span.from) / (span.end - span.begin);
    for (std::uint32_t i = 0; i < texels.size(); ++i) {
        texels[i] = static_cast<std::uint32_t>(span.from + (i + 0.5) * step);
    }
}

/// Multiplies the view's colours by a light map of its own size, in one loop that vectorises.
void applyLightMap(const Picture& lightMap, Picture& view) {
    std::ranges::transform(view.pixels, lightMap.pixels, view.pixels.begin(),
                           [](graft_color pixel, graft_color light) {
                               const auto channel = [&](unsigned shift) {
                                   // `channelProduct`, with no division.
                                   const std::uint32_t product =
                                       channelOf(pixel, shift) * channelOf(light, shift) + 128;
                                   return (product + (product >> 8U)) >> 8U << shift;
                               };
                               return channel(24) | channel(16) | channel(8) | channelOf(pixel, 0);
                           });
}

void drawTurned(const Quad& quad, const Turn& turn, const Picture& page, Picture& view) {
    // How far along one of its sides a point is, from 0 to 1.
    const auto along = [&](double x, double y, Vec2 side) {
        return ((x - turn.origin.x) * side.x + (y - turn.origin.y) * side.y) /
               (double{side.x} * side.x + double{side.y} * side.y);
    };
    for (std::uint32_t y = quad.y.begin; y < quad.y.end; ++y) {
        for (std::uint32_t x = quad.x.begin; x < quad.x.end; ++x) {
            const double across = along(x + 0.5, y + 0.5, turn.across);
            const double down = along(x + 0.5, y + 0.5, turn.down);
            if (across >= 0 && across < 1 && down >= 0 && down < 1) {
                const graft_color texel = page.at(
                    static_cast<std::size_t>(quad.x.from + across * (quad.x.to - quad.x.from)),
                    static_cast<std::size_t>(quad.y.from + down * (quad.y.to - quad.y.from)));
                view.at(x, y) = paintOver(view.at(x, y), texel, quad);
            }
        }
    }
}

} // namespace

Picture rasterize(const Scene& scene, std::size_t count) {
    Picture view = Picture::filled(scene.viewWidth, scene.viewHeight, scene.background);
    std::vector<std::uint32_t> columns;
    std::vector<std::uint32_t> rows;
    for (const Quad& quad : std::span{scene.quads}.first(std::min(count, scene.quads.size()))) {
        const Picture& page = scene.page(quad.page);
        if (quad.page == Scene::lightMapPage && page.pixels.size() == view.pixels.size()) {
            applyLightMap(page, view);
            continue;
        }
        if (quad.turn) {
            drawTurned(quad, *quad.turn, page, view);
            continue;
        }
        sampleSpan(quad.x, columns);
        sampleSpan(quad.y, rows);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < columns.size(); ++x) {
                graft_color& pixel = view.at(quad.x.begin + x, quad.y.begin + y);
                pixel = paintOver(pixel, page.at(columns[x], rows[y]), quad);
            }
        }
    }
    return view;
}

} // namespace graft::host
