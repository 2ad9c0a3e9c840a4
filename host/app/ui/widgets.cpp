#include "app/ui/widgets.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace graft::host {
namespace {

Rect inset(const Rect& area, float by) {
    return {area.x + by, area.y + by, area.w - 2 * by, area.h - 2 * by};
}

// The forked end of a ribbon; `outward` is -1 or 1.
void drawRibbonTail(Overlay& overlay, Vec2 root, float outward) {
    const auto row = [&](int y, float length, graft_color color) {
        overlay.fill(
            {outward < 0 ? root.x - length : root.x, root.y + static_cast<float>(y), length, 1},
            color);
    };
    for (int y = 0; y < 13; ++y) {
        const auto length = static_cast<float>(8 + std::min(std::abs(y - 6), 5));
        row(y, length + 1, colors::outline);
        if (y > 0 && y < 12) {
            row(y, length - 1, y == 11 ? colors::wine : colors::cherry);
            row(y, 2, colors::wine);
        }
    }
}

} // namespace

float sway(Seconds age, double period, float reach) {
    return std::round(reach *
                      static_cast<float>(std::sin(age.count() / period * 2 * std::numbers::pi)));
}

void drawPanel(Overlay& overlay, const Rect& area) {
    overlay.fillRounded({area.x + 1, area.y + 3, area.w - 2, area.h},
                        colors::faded(colors::outline, 0x60));
    overlay.fillRounded(area, colors::outline);
    overlay.fillRounded(inset(area, 1), colors::wood);
    overlay.fill({area.x + 2, area.y + 1, area.w - 4, 1}, colors::straw);
    overlay.fill({area.x + 2, area.y + area.h - 2, area.w - 4, 1}, colors::soil);
    overlay.fill({area.x + area.w - 2, area.y + 2, 1, area.h - 4}, colors::bark);
    // The grain.
    for (int x = 9; x + 8 < static_cast<int>(area.w); x += 17 + x % 7) {
        const float left = area.x + static_cast<float>(x);
        overlay.fill({left, area.y + 2, 4, 1}, colors::bark);
        overlay.fill({left + 3, area.y + area.h - 3, 3, 1}, colors::bark);
    }
    overlay.fillRounded(inset(area, 3), colors::outline);
    overlay.fillRounded(inset(area, 4), colors::midnight);
}

void drawLeafyPanel(Overlay& overlay, const Rect& panel) {
    drawPanel(overlay, panel);
    overlay.cell(overlay.art.sprigs, 0, panel.corner() - Vec2{8, 8});
    overlay.cell(overlay.art.sprigs, 1, panel.corner() + panel.size() - Vec2{19, 19});
}

Rect drawRibbon(Overlay& overlay, Vec2 topMiddle, const std::string& words) {
    const std::string line = overlay.fitted(words, 220);
    const float half = std::max(std::ceil(overlay.sizeOf(line).x / 2) + 12, 32.0F);
    const Rect band{topMiddle.x - half, topMiddle.y, 2 * half, 15};
    drawRibbonTail(overlay, {band.x, band.y + 4}, -1);
    drawRibbonTail(overlay, {band.x + band.w, band.y + 4}, 1);
    overlay.fillRounded(band, colors::outline);
    overlay.fill(inset(band, 1), colors::cherry);
    overlay.fill({band.x + 1, band.y + 1, band.w - 2, 1}, colors::apple);
    overlay.fill({band.x + 2, band.y + 1, 5, 1}, colors::peach);
    overlay.fill({band.x + 1, band.y + band.h - 2, band.w - 2, 1}, colors::wine);
    overlay.flatText(topMiddle + Vec2{0, 5}, line, colors::wine, Align::center);
    overlay.flatText(topMiddle + Vec2{0, 4}, line, colors::white, Align::center);
    return band;
}

void drawHighlight(Overlay& overlay, const Rect& area) {
    overlay.fillRounded(area, colors::moss);
    overlay.fill({area.x + 1, area.y, area.w - 2, 1}, colors::leaf);
}

void drawCursor(Overlay& overlay, Vec2 at, Seconds age) {
    const bool isUp = std::fmod(age.count(), 0.7) < 0.25;
    overlay.icon(isUp ? Icon::cursorHop : Icon::cursor, at - Vec2{0, isUp ? 1.0F : 0.0F});
}

void drawScrollBar(Overlay& overlay, const Rect& list, std::size_t first, std::size_t shown,
                   std::size_t total) {
    if (total > shown) {
        const float perRow = list.h / static_cast<float>(total);
        overlay.fill({list.right() + 2, list.y, 2, list.h}, colors::outline);
        overlay.fill({list.right() + 2, list.y + perRow * static_cast<float>(first), 2,
                      std::max(perRow * static_cast<float>(shown), 2.0F)},
                     colors::cobalt);
    }
}

float keycapWidth(const Overlay& overlay, const std::string& label) {
    return overlay.sizeOf(label).x + 8;
}

float drawKeycap(Overlay& overlay, Vec2 at, const std::string& label) {
    const Rect cap{at.x, at.y, keycapWidth(overlay, label), 12};
    overlay.fillRounded(cap, colors::outline);
    overlay.fill(inset(cap, 1), colors::pebble);
    overlay.fillRounded({cap.x + 1, cap.y + 1, cap.w - 2, cap.h - 3}, colors::white);
    overlay.flatText(at + Vec2{4, 2}, label, colors::navy);
    return cap.w;
}

void drawCaption(Overlay& overlay, Vec2 at, Icon icon, const std::string& words, graft_color color,
                 Align align) {
    constexpr float indent = 14;
    const float width = indent + overlay.sizeOf(words).x;
    if (align != Align::left) {
        at.x -= align == Align::right ? width : std::floor(width / 2);
    }
    overlay.icon(icon, at - Vec2{0, 2});
    overlay.text(at + Vec2{indent, 0}, words, color);
}

float drawPassage(Overlay& overlay, const Rect& area, const std::string& words, graft_color color,
                  Seconds age, Align align) {
    const float spacing = overlay.spacingOf(words);
    constexpr double secondsPerLine = 1.2;
    if (words.empty()) {
        return area.y;
    }
    const std::string text = overlay.wrapped(words, area.w);
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto room = static_cast<std::size_t>(std::max(area.h / spacing, 1.0F));
    const std::size_t parts = (lines.size() + room - 1) / room;
    const auto part =
        static_cast<std::size_t>(age.count() / (secondsPerLine * static_cast<double>(room) + 1)) %
        parts;
    Vec2 at{align == Align::center ? area.x + std::floor(area.w / 2) : area.x, area.y};
    for (std::size_t i = part * room; i < std::min(lines.size(), (part + 1) * room); ++i) {
        overlay.text(at, std::string{lines[i]}, color, align);
        at.y += spacing;
    }
    if (part + 1 < parts) {
        overlay.icon(Icon::down, {area.x + area.w - 5, at.y - 7});
    }
    return parts > 1 ? area.y + area.h : at.y;
}

void drawScreenWipe(Overlay& overlay, float cover, bool isClosing) {
    const Rect screen = overlay.screen();
    const int reach = std::max(static_cast<int>(screen.w) / 32, 4);
    const auto width = static_cast<int>(screen.w);
    for (int x = 0; x < width + reach; x += 2 * reach) {
        const float along = static_cast<float>(x) / static_cast<float>(width + reach);
        const float growth = std::clamp(cover * 2 - (isClosing ? along : 1 - along), 0.0F, 1.0F);
        const auto radius = static_cast<int>(growth * static_cast<float>(2 * reach + 1));
        for (int y = 0; y < static_cast<int>(screen.h); ++y) {
            const int half = std::min(radius - std::abs(y % (2 * reach) - reach), reach);
            if (half > 0) {
                overlay.fill({screen.x + static_cast<float>(x - half),
                              screen.y + static_cast<float>(y), static_cast<float>(2 * half), 1},
                             colors::outline);
            }
        }
    }
}

std::string timeText(std::uint64_t ticks) {
    const std::uint64_t seconds = ticks / GRAFT_TICKS_PER_SECOND;
    if (seconds >= 3600) {
        return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                       ticks % GRAFT_TICKS_PER_SECOND * 100 / GRAFT_TICKS_PER_SECOND);
}

} // namespace graft::host
