#include "media/render/scene.hpp"

#include "formats/source_text.hpp"
#include "media/render/light_map.hpp"
#include "media/render/runs.hpp"
#include "media/render/spans.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace graft::host {
namespace {

using namespace spans;

/// Adds a frame's commands to a scene, as long as the scene's limits allow.
class Composer {
public:
    Composer(const DisplayList& source, Scene& result) : list(source), scene(result) {}

    [[nodiscard]] bool isFull() const {
        return scene.quads.size() >= Scene::mostQuads || pixelsDrawn >= Scene::mostPixelsDrawn;
    }

    void add(const DrawCommand& draw) {
        if ((draw.flags & (drawsDarkness | drawsLight)) != 0) [[unlikely]] {
            if ((draw.flags & drawsDarkness) != 0 && scene.lightMap.pixels.empty()) {
                addLightMap();
            }
        } else if (draw.text != 0 || draw.angle != 0 || zoom != 1 || !addUnscaled(draw)) {
            addGeneral(draw);
        }
    }

private:
    // One quad for all of the frame's darknesses and lights.
    [[gnu::noinline]] void addLightMap() {
        graft_color ambient = 0xffffffff;
        std::vector<ViewLight> lights;
        for (const DrawCommand* draw : list.draws) {
            if ((draw->flags & drawsDarkness) != 0) {
                ambient = darkened(ambient, draw->color);
            } else if ((draw->flags & drawsLight) != 0) {
                lights.push_back(inView(*draw));
            }
        }
        scene.lightMap = paintLightMap(scene.viewWidth, scene.viewHeight, ambient, lights);
        const auto whole = [](std::uint32_t length) {
            return QuadSpan{0, length, nudge, static_cast<float>(length + nudge)};
        };
        keep({.x = whole(scene.viewWidth),
              .y = whole(scene.viewHeight),
              .page = Scene::lightMapPage,
              .blend = Blend::multiply});
    }

    [[nodiscard]] ViewLight inView(const DrawCommand& light) const {
        if ((light.flags & GRAFT_DRAW_SCREEN) != 0) {
            return {nearestPixel(light.target.x), nearestPixel(light.target.y), light.source.w,
                    light.source.h, light.color};
        }
        return {nearestPixel((nearestPixel(light.target.x) - cameraX) * zoom),
                nearestPixel((nearestPixel(light.target.y) - cameraY) * zoom),
                light.source.w * list.zoom(), light.source.h, light.color};
    }

    [[nodiscard]] Extent zoomed(Extent inLevel) const {
        return withEdgesRounded(inLevel.start * zoom, inLevel.length * zoom);
    }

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

    [[gnu::noinline]] void addGeneral(const DrawCommand& draw) {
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
        const bool isInLevel = (draw.flags & GRAFT_DRAW_SCREEN) == 0;
        if (isInLevel) {
            target.x.start -= cameraX;
            target.y.start -= cameraY;
            target = zoom != 1 ? Extents{zoomed(target.x), zoomed(target.y)} : target;
        }
        if (draw.text == 0) {
            addImage(draw, target, way);
        } else {
            addText(draw, target.x.start, target.y.start,
                    draw.captionScale != 0 ? draw.captionScale * (isInLevel ? zoom : 1) : 1);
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

    void addText(const DrawCommand& draw, double anchorX, double anchorY, double scale) {
        const Font& font = scene.atlas->font();
        std::string_view text = list.text(draw.text);
        text = text.substr(0, Scene::mostTextBytes - textBytes);
        textBytes += text.size();
        const Direction way = directionOf(draw.captionScale != 0 ? draw.angle : 0);
        // `at` and `size` are in the font's pixels, from the anchor.
        const auto addInk = [&](const Atlas::Region& region, Vec2 at, Vec2 size,
                                graft_color color) {
            const double width = size.x * scale;
            const double height = size.y * scale;
            const double x = at.x * scale + width / 2;
            const double y = at.y * scale + height / 2;
            addPart({{anchorX + x * way.cos - y * way.sin - width / 2, width},
                     {anchorY + x * way.sin + y * way.cos - height / 2, height}},
                    region, wholeOf(region), {.color = color, .blend = draw.blend}, way);
        };
        const int spacing = font.spacingOf(text);
        for (double top = 0; !text.empty() && !isFull(); top += spacing) {
            std::string_view line = takeLine(text);
            double left = 0;
            if ((draw.flags & GRAFT_DRAW_CENTER) != 0) {
                left -= std::floor(font.width(line) / 2.0);
            } else if ((draw.flags & GRAFT_DRAW_RIGHT) != 0) {
                left -= font.width(line);
            }
            while (!line.empty() && !isFull()) {
                const Glyph glyph = font.takeGlyph(line);
                const Picture& picture = *glyph.picture;
                const Vec2 corner{static_cast<float>(left), static_cast<float>(top + glyph.top)};
                if (glyph.index) {
                    addInk(scene.atlas->glyph(*glyph.index), corner,
                           {static_cast<float>(picture.width), static_cast<float>(picture.height)},
                           draw.color);
                } else if (++glyphsInRuns < Scene::mostQuads / 8) {
                    // The atlas was made before the glyph was.
                    forEachRun(picture, 0, picture.width,
                               [&](Vec2 at, float length, graft_color color) {
                                   addInk(scene.atlas->image(0), corner + at, {length, 1},
                                          (draw.color & ~0xffU) |
                                              (draw.color & 0xffU) * (color & 0xffU) / 0xffU);
                               });
                }
                left += picture.width + Font::letterSpacing;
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

    const DisplayList& list;
    Scene& scene;
    double zoom = list.zoom();
    double cameraX = zoom == 1 ? nearestPixel(list.camera.x) : list.camera.x;
    double cameraY = zoom == 1 ? nearestPixel(list.camera.y) : list.camera.y;
    std::size_t glyphsInRuns = 0;
    std::size_t pixelsDrawn = 0;
    std::size_t textBytes = 0;
};

} // namespace

Scene compose(DisplayList list, std::shared_ptr<const Atlas> atlas) {
    Scene scene;
    scene.viewWidth = std::clamp(list.frame.viewWidth, 1U, Scene::longestViewSide);
    scene.viewHeight = std::clamp(list.frame.viewHeight, 1U, Scene::longestViewSide);
    scene.background = list.background | 0xffU;
    scene.atlas = std::move(atlas);

    std::vector<const DrawCommand*>& byLayer = list.draws;
    if (!std::ranges::is_sorted(byLayer, {}, &DrawCommand::layer)) {
        std::ranges::stable_sort(byLayer, {}, &DrawCommand::layer);
    }
    scene.quads.reserve(std::min(byLayer.size() + byLayer.size() / 8, Scene::mostQuads));

    // From the top down, so that menus are the last thing that a flood of commands hides.
    Composer composer{list, scene};
    for (auto draw = byLayer.rbegin(); draw != byLayer.rend() && !composer.isFull(); ++draw) {
        composer.add(**draw);
    }
    std::ranges::reverse(scene.quads);
    return scene;
}

Scene compose(const Frame& frame, std::shared_ptr<const Atlas> atlas) {
    return compose(DisplayList{frame}, std::move(atlas));
}

} // namespace graft::host
