#include "render/raster.hpp"

#include <cstdint>
#include <vector>

namespace graft::host {
namespace {

std::uint32_t channelOf(graft_color color, unsigned shift) {
    return (color >> shift) & 0xffU;
}

/// Multiplies two channels, in which 255 stands for 1.
std::uint32_t channelProduct(std::uint32_t a, std::uint32_t b) {
    return (a * b + 127) / 255;
}

graft_color blendOver(graft_color below, graft_color texel, graft_color tint) {
    const std::uint32_t alpha = channelProduct(channelOf(texel, 0), channelOf(tint, 0));
    graft_color result = 0xff;
    for (const unsigned shift : {8U, 16U, 24U}) {
        const std::uint32_t above = channelProduct(channelOf(texel, shift), channelOf(tint, shift));
        result |=
            (channelProduct(above, alpha) + channelProduct(channelOf(below, shift), 255 - alpha))
            << shift;
    }
    return result;
}

/// The texel under the centre of each of the span's pixels.
void sampleSpan(const QuadSpan& span, std::vector<std::uint32_t>& texels) {
    texels.resize(span.end - span.begin);
    const double step = (double{span.to} - span.from) / (span.end - span.begin);
    for (std::uint32_t i = 0; i < texels.size(); ++i) {
        texels[i] = static_cast<std::uint32_t>(span.from + (i + 0.5) * step);
    }
}

} // namespace

Picture rasterize(const Scene& scene) {
    Picture view = Picture::filled(scene.viewWidth, scene.viewHeight, scene.background);
    std::vector<std::uint32_t> columns;
    std::vector<std::uint32_t> rows;
    for (const Quad& quad : scene.quads) {
        const Picture& page = scene.atlas->pages()[quad.page];
        sampleSpan(quad.x, columns);
        sampleSpan(quad.y, rows);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < columns.size(); ++x) {
                graft_color& pixel = view.at(quad.x.begin + x, quad.y.begin + y);
                pixel = blendOver(pixel, page.at(columns[x], rows[y]), quad.color);
            }
        }
    }
    return view;
}

} // namespace graft::host
