#include "app/ui/overlay.hpp"

#include "media/render/runs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace graft::host {
namespace {

constexpr auto pageWidth = static_cast<std::uint32_t>(menuPage.w);
constexpr auto pageHeight = static_cast<std::uint32_t>(menuPage.h);

std::uint32_t timesToCover(std::uint32_t length, std::uint32_t with) {
    return (length + with - 1) / with;
}

void enlarge(QuadSpan& span, std::uint32_t scale, std::uint32_t margin) {
    span.begin = span.begin * scale + margin;
    span.end = span.end * scale + margin;
}

} // namespace

PageFit PageFit::bare(const Frame& world) {
    return {std::clamp(world.viewWidth, 1U, Scene::longestViewSide),
            std::clamp(world.viewHeight, 1U, Scene::longestViewSide)};
}

PageFit PageFit::around(const Frame& world) {
    PageFit fit = bare(world);
    fit.worldScale =
        std::min(timesToCover(pageWidth, fit.width), timesToCover(pageHeight, fit.height));
    fit.width = std::max(fit.width * fit.worldScale, pageWidth);
    fit.height = std::max(fit.height * fit.worldScale, pageHeight);
    fit.pageScale = std::min(fit.width / pageWidth, fit.height / pageHeight);
    const std::uint32_t left = (fit.width / fit.pageScale - pageWidth) / 2;
    const std::uint32_t top = (fit.height / fit.pageScale - pageHeight) / 2;
    fit.pageCorner = {static_cast<float>(left), static_cast<float>(top)};
    return fit;
}

Vec2 PageFit::toPage(Vec2 onScreen) const {
    return onScreen / static_cast<float>(pageScale) - pageCorner;
}

Overlay::Overlay(const PageFit& fit, const Font& typeface, const MenuArt& pictures)
    : art(pictures), font(typeface), layout(fit) {
    frame.viewWidth = timesToCover(fit.width, fit.pageScale);
    frame.viewHeight = timesToCover(fit.height, fit.pageScale);
}

Rect Overlay::screen() const {
    return {Vec2{} - layout.pageCorner - offset,
            Vec2{static_cast<float>(frame.viewWidth), static_cast<float>(frame.viewHeight)}};
}

void Overlay::fillRounded(const Rect& area, graft_color color) {
    fill({area.x + 1, area.y, area.w - 2, 1}, color);
    fill({area.x, area.y + 1, area.w, area.h - 2}, color);
    fill({area.x + 1, area.y + area.h - 1, area.w - 2, 1}, color);
}

// As runs of one colour, since the atlas is the world's, and is made anew with each world.
void Overlay::columns(const Picture& source, std::uint32_t first, std::uint32_t count, Vec2 at) {
    const std::uint32_t last = std::min(first + count, source.width);
    at = {std::floor(at.x), std::floor(at.y)};
    forEachRun(source, first, last, [&](Vec2 start, float length, graft_color color) {
        fill({at + start, {length, 1}}, color);
    });
}

void Overlay::flatText(Vec2 at, const std::string& words, graft_color color, Align align) {
    if (frame.texts.empty() || frame.texts.back() != words) {
        frame.texts.push_back(words);
    }
    add({.flags = static_cast<std::uint32_t>(align),
         .color = color,
         .text = static_cast<std::uint32_t>(frame.texts.size()),
         .target = Rect{at, {}}});
}

void Overlay::text(Vec2 at, const std::string& words, graft_color color, Align align) {
    flatText(at + Vec2{0, 1}, words, colors::outline, align);
    flatText(at, words, color, align);
}

void Overlay::outlinedText(Vec2 at, const std::string& words, graft_color color, Align align) {
    for (const float y : {-1.0F, 0.0F, 1.0F}) {
        for (const float x : {-1.0F, 0.0F, 1.0F}) {
            flatText(at + Vec2{x, y}, words, colors::outline, align);
        }
    }
    flatText(at, words, color, align);
}

void Overlay::bigText(Vec2 at, const std::string& words) {
    constexpr float scale = 2;
    std::vector<Rect> dots;
    float left = std::floor(at.x - sizeOf(words).x * scale / 2);
    for (std::string_view rest = words; !rest.empty();) {
        const Glyph glyph = font.takeGlyph(rest);
        const Vec2 corner{left, at.y + static_cast<float>(glyph.top) * scale};
        forEachRun(*glyph.picture, 0, glyph.picture->width,
                   [&](Vec2 start, float length, graft_color color) {
                       if ((color & 0x80U) != 0) {
                           dots.emplace_back(corner + start * scale, Vec2{length, 1} * scale);
                       }
                   });
        left += static_cast<float>(glyph.picture->width + Font::letterSpacing) * scale;
    }
    for (const Rect& dot : dots) {
        fill({dot.x - 1, dot.y - 1, dot.w + 2, dot.h + 3}, colors::outline);
    }
    for (const Rect& dot : dots) {
        fill({dot.x, dot.y + 1, dot.w, dot.h}, colors::amber);
    }
    for (const Rect& dot : dots) {
        fill(dot, dot.y - at.y < 6 ? colors::cream : colors::gold);
    }
}

Vec2 Overlay::sizeOf(const std::string& words) const {
    const auto lines = std::count(words.begin(), words.end(), '\n') + 1;
    return {static_cast<float>(font.width(words)),
            static_cast<float>(lines * font.spacingOf(words))};
}

std::string Overlay::fitted(std::string words, float width) const {
    std::ranges::replace(words, '\n', ' ');
    if (sizeOf(words).x <= width) {
        return words;
    }
    std::string_view rest = words;
    std::size_t kept = 0;
    for (float used = sizeOf("...").x; used <= width && !rest.empty();) {
        kept = words.size() - rest.size();
        used += static_cast<float>(font.takeGlyph(rest).picture->width + Font::letterSpacing);
    }
    return words.erase(kept) += "...";
}

Scene Overlay::over(Scene world) const {
    const std::uint32_t shownWidth = world.viewWidth * layout.worldScale;
    const std::uint32_t shownHeight = world.viewHeight * layout.worldScale;
    const std::uint32_t left = (layout.width - shownWidth) / 2;
    const std::uint32_t top = (layout.height - shownHeight) / 2;
    if (shownWidth != layout.width || shownHeight != layout.height) {
        Frame ground{world.viewWidth, world.viewHeight, 0, {}, {}, {}};
        ground.draws.push_back({.color = std::exchange(world.background, colors::outline),
                                .target = {0, 0, static_cast<float>(world.viewWidth),
                                           static_cast<float>(world.viewHeight)}});
        world.quads.insert(world.quads.begin(), compose(ground, world.atlas).quads.at(0));
    }
    const bool isMoved = layout.worldScale != 1 || left != 0 || top != 0;
    for (Quad& quad : isMoved ? std::span{world.quads} : std::span<Quad>{}) {
        enlarge(quad.x, layout.worldScale, left);
        enlarge(quad.y, layout.worldScale, top);
        if (quad.turn) {
            const auto scale = static_cast<float>(layout.worldScale);
            const Vec2 margin{static_cast<float>(left), static_cast<float>(top)};
            quad.turn = Turn{quad.turn->origin * scale + margin, quad.turn->across * scale,
                             quad.turn->down * scale};
        }
    }
    world.viewWidth = layout.width;
    world.viewHeight = layout.height;
    for (Quad quad : compose(frame, world.atlas).quads) {
        enlarge(quad.x, layout.pageScale, 0);
        enlarge(quad.y, layout.pageScale, 0);
        quad.x.end = std::min(quad.x.end, layout.width);
        quad.y.end = std::min(quad.y.end, layout.height);
        world.quads.push_back(quad);
    }
    return world;
}

void Overlay::add(DrawCommand command) {
    command.flags |= GRAFT_DRAW_SCREEN;
    command.target.x += layout.pageCorner.x + offset.x;
    command.target.y += layout.pageCorner.y + offset.y;
    frame.draws.push_back(command);
}

} // namespace graft::host
