#include "app/racing/ghost.hpp"

#include "app/tween.hpp"
#include "app/ui/menu_art.hpp"

#include <graft/canvas.hpp>

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

/// Over most things, and under the hero.
constexpr int ghostLayer = layers::objects + 9;

// One of four shades; nothing where the picture is clear.
std::optional<std::uint8_t> ghostLightOf(graft_color pixel) {
    if ((pixel & 0xffU) < 0x60) {
        return std::nullopt;
    }
    const unsigned light =
        (3 * (pixel >> 24U) + 6 * (pixel >> 16U & 0xffU) + (pixel >> 8U & 0xffU)) / 10;
    return static_cast<std::uint8_t>(light / 64 * 85);
}

graft_color ghostShade(graft_color dark, graft_color bright, unsigned light) {
    graft_color mixed = 0;
    for (const unsigned shift : {8U, 16U, 24U}) {
        mixed |= ((dark >> shift & 0xffU) * (255 - light) + (bright >> shift & 0xffU) * light) / 255
                 << shift;
    }
    return mixed;
}

} // namespace

GhostFigure GhostFigure::of(const Picture& image, const DrawCommand& draw) {
    const Rect whole{0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
    const Rect source = draw.source.w == 0 || draw.source.h == 0 ? whole : Rect{draw.source};
    GhostFigure figure{{std::round(draw.target.w), std::round(draw.target.h)}, {}};
    const auto lightAt = [&](Vec2 at) {
        const auto along = [&](float place, float length, std::uint32_t flip) {
            const float part = (place + 0.5F) / length;
            return (draw.flags & flip) != 0 ? 1 - part : part;
        };
        const float x = source.x + source.w * along(at.x, figure.size.x, GRAFT_DRAW_FLIP_X);
        const float y = source.y + source.h * along(at.y, figure.size.y, GRAFT_DRAW_FLIP_Y);
        return x >= 0 && x < whole.w && y >= 0 && y < whole.h
                   ? ghostLightOf(
                         image.at(static_cast<std::size_t>(x), static_cast<std::size_t>(y)))
                   : std::nullopt;
    };
    for (int y = 0; y < static_cast<int>(figure.size.y); ++y) {
        std::optional<std::uint8_t> before;
        for (int x = 0; x < static_cast<int>(figure.size.x); ++x) {
            const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
            const std::optional<std::uint8_t> light = lightAt(at);
            if (light && light == before) {
                ++figure.strokes.back().area.w;
            } else if (light) {
                figure.strokes.push_back({{at, {1, 1}}, *light});
            }
            before = light;
        }
    }
    return figure;
}

void Ghost::setPose(std::uint64_t time, GhostPose pose) {
    const std::scoped_lock lock{mutex};
    poses.resize(static_cast<std::size_t>(time));
    poses.push_back(std::move(pose));
}

void Ghost::show() {
    const std::scoped_lock lock{mutex};
    isShown = true;
}

void Ghost::end() {
    const std::scoped_lock lock{mutex};
    isShown = hasEnded = true;
}

void Ghost::draw(DisplayList& list, std::uint64_t time, double lead) const {
    constexpr std::uint64_t fadeTicks = 60;
    constexpr std::uint64_t fullOpacity = 0xa8;
    const std::scoped_lock lock{mutex};
    if (!isShown || poses.empty() || time >= poses.size() + (hasEnded ? fadeTicks : 0)) {
        return;
    }
    const auto now = static_cast<std::size_t>(std::min<std::uint64_t>(time, poses.size() - 1));
    const GhostPose& pose = poses[now];
    if (pose.empty()) {
        return;
    }
    const auto opacity =
        static_cast<std::uint8_t>(fullOpacity * (fadeTicks - (time - now)) / fadeTicks);
    Vec2 back;
    if (time == now && now > 0 && !poses[now - 1].empty()) {
        const auto feetOf = [](const GhostPart& part) {
            return Rect{part.at, part.figure->size}.feet();
        };
        const Vec2 step = feetOf(pose.front()) - feetOf(poses[now - 1].front());
        back = step.length() <= Tween::longestStep ? step * static_cast<float>(lead) : Vec2{};
        back = {std::round(back.x), std::round(back.y)};
    }
    const graft_color dark = name.empty() ? 0x1430c0ff : 0x6a1fa0ff;
    const graft_color bright = name.empty() ? 0xd0f4ffff : 0xffe4ffff;
    float top = pose.front().at.y;
    for (const auto& [figure, at] : pose) {
        top = std::min(top, at.y);
        for (const auto& [area, light] : figure->strokes) {
            list.add({.layer = ghostLayer,
                      .color = colors::faded(ghostShade(dark, bright, light), opacity),
                      .target = Rect{at - back + area.corner(), area.size()}});
        }
    }
    if (!name.empty()) {
        const Vec2 above{pose.front().at.x + pose.front().figure->size.x / 2, top - 10};
        const std::uint32_t text = list.addText(name);
        for (const auto& [color, drop] : {std::pair{dark, 1.F}, {bright, 0.F}}) {
            list.add({.flags = GRAFT_DRAW_CENTER,
                      .layer = ghostLayer,
                      .color = colors::faded(color, opacity),
                      .text = text,
                      .target = Rect{above - back + Vec2{0, drop}, {}}});
        }
    }
}

} // namespace graft::host
