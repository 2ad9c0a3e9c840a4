#include "render/scene.hpp"

#include "level/source_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace graft::host {
namespace {

/// A stretch of one axis, in whole pixels. Doubles hold any float's sum without overflowing.
struct Extent {
    double start = 0;
    double length = 0;

    [[nodiscard]] bool isDrawable() const {
        return std::isfinite(start) && std::isfinite(length) && length > 0;
    }
};

struct Extents {
    Extent x;
    Extent y;
};

/// Halves always go up, so that rounding is the same on both sides of zero.
double nearestPixel(double value) {
    return std::floor(value + 0.5);
}

/// Neighbours share their edges, but the length depends on the start.
Extent withEdgesRounded(double start, double length) {
    return {nearestPixel(start), nearestPixel(start + length) - nearestPixel(start)};
}

/// The length stays the same as the start moves.
Extent withLengthRounded(double start, double length) {
    return {nearestPixel(start), nearestPixel(length)};
}

/// Graphics cards round either way on the line between two texels, so samples are moved off it.
constexpr double nudge = 1.0 / 1024;

/// Clips one axis of a quad to the view and to its image, which lies at `image` on its page.
std::optional<QuadSpan> clipSpan(Extent target, double viewLength, Extent source, Extent image,
                                 bool isFlipped) {
    if (!target.isDrawable() || !source.isDrawable() || !image.isDrawable()) {
        return std::nullopt;
    }
    const double origin = isFlipped ? source.start + source.length : source.start;
    const double step = (isFlipped ? -source.length : source.length) / target.length;
    const double imageEdge = nearestPixel(target.start - origin / step);
    const double otherEdge = nearestPixel(target.start + (image.length - origin) / step);
    const double begin = std::max({0.0, target.start, std::min(imageEdge, otherEdge)});
    const double end =
        std::min({viewLength, target.start + target.length, std::max(imageEdge, otherEdge)});
    if (begin >= end) {
        return std::nullopt;
    }

    // The samples at the ends are kept from reaching the image's neighbours on the page.
    const double lowest = std::clamp(source.start, 0.0, image.length - 1) + nudge;
    const double highest = std::clamp(source.start + source.length, 1.0, image.length) - nudge;
    const auto sample = [&](double pixel) {
        const double texel = origin + (pixel + 0.5 - target.start) * step + nudge;
        return image.start + std::max(lowest, std::min(texel, highest));
    };
    const double first = sample(begin);
    const double last = sample(end - 1);
    const double halfStep = end - begin > 1 ? (last - first) / (end - begin - 1) / 2 : 0;
    return QuadSpan{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end),
                    static_cast<float>(first - halfStep), static_cast<float>(last + halfStep)};
}

/// What `clipSpan` gives at 1:1, if the source is whole pixels and nothing needs clipping.
bool unscaledSpan(double start, double viewLength, Extent source, Extent image, bool isFlipped,
                  QuadSpan& span) {
    const double end = start + source.length;
    const bool isInside = start >= 0 && end <= viewLength && source.length > 1 &&
                          source.start >= 0 && source.start + source.length <= image.length;
    if (!isInside || static_cast<int>(source.start) != source.start ||
        static_cast<int>(source.length) != source.length) {
        return false;
    }
    const auto low = static_cast<float>(image.start + source.start + nudge);
    const auto high = static_cast<float>(image.start + source.start + source.length + nudge);
    span = {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end),
            isFlipped ? high : low, isFlipped ? low : high};
    return true;
}

struct Direction {
    double cos = 1;
    double sin = 0;
};

/// Exact at quarter turns, which a float's angle only comes near.
Direction directionOf(double angle) {
    if (angle == 0) {
        return {};
    }
    const Direction way{std::cos(angle), std::sin(angle)};
    return std::abs(way.cos * way.sin) < 1e-5 ? Direction{std::round(way.cos), std::round(way.sin)}
                                              : way;
}

/// One axis of a quad before it is turned.
struct TurnedSide {
    Extent drawn; ///< from the target's centre
    QuadSpan texels;
};

/// Clips it to its image, which starts at `imageStart` on its page.
std::optional<TurnedSide> turnedSide(Extent target, Extent source, double imageStart,
                                     double imageLength, bool isFlipped) {
    constexpr double farthest = 2 * double{GRAFT_COORDINATE_LIMIT};
    const double from = std::max(source.start, 0.0);
    const double to = std::min(source.start + source.length, imageLength);
    if (!target.isDrawable() || !source.isDrawable() || from >= to ||
        std::abs(target.start) + target.length > farthest) {
        return std::nullopt;
    }
    const double scale = target.length / source.length;
    const double skipped = isFlipped ? source.start + source.length - to : from - source.start;
    // Drawn in a little, so that no sample on an edge reaches a neighbour on the page.
    constexpr double inset = 1.0 / 256;
    const auto low = static_cast<float>(imageStart + from + inset);
    const auto high = static_cast<float>(imageStart + to - inset);
    return TurnedSide{{skipped * scale - target.length / 2, (to - from) * scale},
                      {0, 0, isFlipped ? high : low, isFlipped ? low : high}};
}

/// Adds a frame's commands to a scene, as long as the scene's limits allow.
class Composer {
public:
    Composer(const Frame& source, Scene& result) : frame(source), scene(result) {}

    [[nodiscard]] bool isFull() const {
        return scene.quads.size() >= Scene::mostQuads || pixelsDrawn >= Scene::mostPixelsDrawn;
    }

    void add(const DrawCommand& draw) {
        if (draw.text != 0 || draw.angle != 0 || !addUnscaled(draw)) {
            addAnyhow(draw);
        }
    }

private:
    // Nearly every command is a picture at its own size that is wholly in view, which takes no
    // division. False, with nothing added, for any other.
    bool addUnscaled(const DrawCommand& draw) {
        const std::span<const Atlas::Region> regions = scene.atlas->parts(draw.image);
        if (regions.size() != 1 || draw.image == 0) {
            return false;
        }
        const Atlas::Region& region = regions.front();
        const Vec2 whole{static_cast<float>(region.width), static_cast<float>(region.height)};
        const Rect source =
            draw.source.w == 0 || draw.source.h == 0 ? Rect{{}, whole} : Rect{draw.source};
        const bool isOnScreen = (draw.flags & GRAFT_DRAW_SCREEN) != 0;
        Quad quad{.x = {}, .y = {}, .page = region.page, .color = draw.color, .blend = draw.blend};
        const bool fits =
            Rect{draw.target}.size() == source.size() &&
            unscaledSpan(nearestPixel(draw.target.x) - (isOnScreen ? 0 : cameraX), scene.viewWidth,
                         {source.x, source.w}, {static_cast<double>(region.x), whole.x},
                         (draw.flags & GRAFT_DRAW_FLIP_X) != 0, quad.x) &&
            unscaledSpan(nearestPixel(draw.target.y) - (isOnScreen ? 0 : cameraY), scene.viewHeight,
                         {source.y, source.h}, {static_cast<double>(region.y), whole.y},
                         (draw.flags & GRAFT_DRAW_FLIP_Y) != 0, quad.y);
        if (fits) {
            keep(quad);
        }
        return fits;
    }

    [[gnu::noinline]] void addAnyhow(const DrawCommand& draw) {
        const auto round = draw.owner == 0 ? withEdgesRounded : withLengthRounded;
        Extents target{round(draw.target.x, draw.target.w), round(draw.target.y, draw.target.h)};
        const Direction way = directionOf(draw.text == 0 ? draw.angle : 0);
        if (way.cos == 0) { // rounded as it lies once it is turned, to stay on the pixel grid
            const double swap = (double{draw.target.w} - draw.target.h) / 2;
            const Extent x = round(draw.target.x + swap, draw.target.h);
            const Extent y = round(draw.target.y - swap, draw.target.w);
            const double back = (x.length - y.length) / 2;
            target = {{x.start + back, y.length}, {y.start - back, x.length}};
        } else if (way.sin != 0 && draw.owner == 0) {
            target = {{draw.target.x, draw.target.w}, {draw.target.y, draw.target.h}};
        }
        if ((draw.flags & GRAFT_DRAW_SCREEN) == 0) {
            target.x.start -= cameraX;
            target.y.start -= cameraY;
        }
        if (draw.text == 0) {
            addImage(draw, target, way);
        } else if (draw.text <= frame.texts.size()) {
            addText(draw, target.x.start, target.y.start);
        }
    }

    static Extents wholeOf(const Atlas::Region& region) {
        return {{0, static_cast<double>(region.width)}, {0, static_cast<double>(region.height)}};
    }

    void addImage(const DrawCommand& draw, const Extents& target, Direction way) {
        const std::span<const Atlas::Region> regions = scene.atlas->parts(draw.image);
        if (regions.empty()) {
            return;
        }
        const graft_rect& part = draw.source;
        const Atlas::Region& last = regions.back();
        const bool isWhole = draw.image == 0 || part.w == 0 || part.h == 0;
        const Extents source =
            isWhole ? wholeOf({.width = last.left + last.width, .height = last.top + last.height})
                    : Extents{withEdgesRounded(part.x, part.w), withEdgesRounded(part.y, part.h)};
        for (const Atlas::Region& region : regions) {
            const Extents within{{source.x.start - region.left, source.x.length},
                                 {source.y.start - region.top, source.y.length}};
            addPart(target, region, within, draw, way);
        }
    }

    void addPart(const Extents& target, const Atlas::Region& region, const Extents& source,
                 const DrawCommand& draw, Direction way) {
        if (way.cos == 1 && way.sin == 0) {
            addQuad(target, region, source, draw);
        } else {
            addTurned(target, region, source, draw, way);
        }
    }

    void addTurned(const Extents& target, const Atlas::Region& region, const Extents& source,
                   const DrawCommand& draw, Direction way) {
        const std::optional<TurnedSide> x = turnedSide(target.x, source.x, region.x, region.width,
                                                       (draw.flags & GRAFT_DRAW_FLIP_X) != 0);
        const std::optional<TurnedSide> y = turnedSide(target.y, source.y, region.y, region.height,
                                                       (draw.flags & GRAFT_DRAW_FLIP_Y) != 0);
        if (!x || !y || !std::isfinite(way.cos)) {
            return;
        }
        const auto turned = [&](double across, double down) {
            return Vec2{static_cast<float>(across * way.cos - down * way.sin),
                        static_cast<float>(across * way.sin + down * way.cos)};
        };
        const Vec2 center{static_cast<float>(target.x.start + target.x.length / 2),
                          static_cast<float>(target.y.start + target.y.length / 2)};
        Quad quad{x->texels,
                  y->texels,
                  region.page,
                  draw.color,
                  Turn{center + turned(x->drawn.start, y->drawn.start), turned(x->drawn.length, 0),
                       turned(0, y->drawn.length)},
                  draw.blend};
        const std::array corners{quad.corner(false, false), quad.corner(true, false),
                                 quad.corner(false, true), quad.corner(true, true)};
        const auto bound = [&](QuadSpan& span, float graft_vec2::*axis, std::uint32_t viewLength) {
            const auto [low, high] = std::ranges::minmax(corners, {}, axis);
            const auto view = static_cast<float>(viewLength);
            span.begin = static_cast<std::uint32_t>(std::clamp(std::floor(low.*axis), 0.F, view));
            span.end = static_cast<std::uint32_t>(std::clamp(std::ceil(high.*axis), 0.F, view));
            return span.begin < span.end;
        };
        if (bound(quad.x, &graft_vec2::x, scene.viewWidth) &&
            bound(quad.y, &graft_vec2::y, scene.viewHeight)) {
            keep(quad);
        }
    }

    void keep(const Quad& quad) {
        if ((quad.color & 0xffU) != 0 && !isFull()) {
            scene.quads.push_back(quad);
            pixelsDrawn += std::size_t{quad.x.end - quad.x.begin} * (quad.y.end - quad.y.begin);
        }
    }

    void addText(const DrawCommand& draw, double anchorX, double anchorY) {
        const Font& font = scene.atlas->font();
        std::string_view text = frame.texts[draw.text - 1];
        text = text.substr(0, Scene::mostTextBytes - textBytes);
        textBytes += text.size();
        const double scale = std::max<int>(draw.captionScale, 1);
        const Direction way = directionOf(draw.captionScale != 0 ? draw.angle : 0);
        const DrawCommand ink{.color = draw.color};
        for (double top = 0; !text.empty(); top += Font::lineHeight) {
            std::string_view line = takeLine(text);
            double left = 0;
            if ((draw.flags & GRAFT_DRAW_CENTER) != 0) {
                left -= std::floor(font.width(line) / 2.0);
            } else if ((draw.flags & GRAFT_DRAW_RIGHT) != 0) {
                left -= font.width(line);
            }
            while (!line.empty()) {
                const Atlas::Region glyph = scene.atlas->glyph(font.takeGlyph(line));
                const double width = glyph.width * scale;
                const double height = glyph.height * scale;
                // Its middle, from the anchor. An accent makes it taller, upwards.
                const double x = left * scale + width / 2;
                const double y = (top + Font::glyphHeight) * scale - height / 2;
                addPart({{anchorX + x * way.cos - y * way.sin - width / 2, width},
                         {anchorY + x * way.sin + y * way.cos - height / 2, height}},
                        glyph, wholeOf(glyph), ink, way);
                left += glyph.width + Font::letterSpacing;
            }
        }
    }

    void addQuad(const Extents& target, const Atlas::Region& region, const Extents& source,
                 const DrawCommand& draw) {
        Extents image = wholeOf(region);
        image.x.start = region.x;
        image.y.start = region.y;
        const std::optional<QuadSpan> x = clipSpan(target.x, scene.viewWidth, source.x, image.x,
                                                   (draw.flags & GRAFT_DRAW_FLIP_X) != 0);
        const std::optional<QuadSpan> y = clipSpan(target.y, scene.viewHeight, source.y, image.y,
                                                   (draw.flags & GRAFT_DRAW_FLIP_Y) != 0);
        if (x && y) {
            keep({*x, *y, region.page, draw.color, {}, draw.blend});
        }
    }

    const Frame& frame;
    Scene& scene;
    double cameraX = nearestPixel(frame.camera.x);
    double cameraY = nearestPixel(frame.camera.y);
    std::size_t pixelsDrawn = 0;
    std::size_t textBytes = 0;
};

} // namespace

Scene compose(const Frame& frame, std::shared_ptr<const Atlas> atlas) {
    Scene scene;
    scene.viewWidth = std::clamp(frame.viewWidth, 1U, Scene::longestViewSide);
    scene.viewHeight = std::clamp(frame.viewHeight, 1U, Scene::longestViewSide);
    scene.background = frame.background | 0xffU;
    scene.atlas = std::move(atlas);

    std::vector<const DrawCommand*> byLayer;
    byLayer.reserve(frame.draws.size());
    for (const DrawCommand& draw : frame.draws) {
        byLayer.push_back(&draw);
    }
    if (!std::ranges::is_sorted(byLayer, {}, &DrawCommand::layer)) {
        std::ranges::stable_sort(byLayer, {}, &DrawCommand::layer);
    }
    scene.quads.reserve(std::min(byLayer.size() + byLayer.size() / 8, Scene::mostQuads));

    // From the top down, so that menus are the last thing that a flood of commands hides.
    Composer composer{frame, scene};
    for (auto draw = byLayer.rbegin(); draw != byLayer.rend() && !composer.isFull(); ++draw) {
        composer.add(**draw);
    }
    std::ranges::reverse(scene.quads);
    return scene;
}

} // namespace graft::host
