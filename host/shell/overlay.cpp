#include "shell/overlay.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace graft::host {

void Overlay::fill(const Rect& area, graft_color color) {
    add({.color = color, .target = area});
}

void Overlay::text(Vec2 at, const std::string& words, graft_color color, std::uint32_t align) {
    frame.texts.push_back(words);
    const auto number = static_cast<std::uint32_t>(frame.texts.size());
    add({.flags = align,
         .color = colors::ink,
         .text = number,
         .target = Rect{at + Vec2{0, 1}, {}}});
    add({.flags = align, .color = color, .text = number, .target = Rect{at, {}}});
}

float Overlay::paragraph(float y, const std::string& words, graft_color color) {
    const std::string lines = wrapped(words, view().w - 32);
    text({view().w / 2, y}, lines, color, GRAFT_DRAW_CENTER);
    return y + sizeOf(lines).y;
}

void Overlay::heading(float y, const std::string& words, graft_color color, float scale) {
    std::vector<Rect> dots;
    float left = std::floor((view().w - sizeOf(words).x * scale) / 2);
    for (std::string_view rest = words; !rest.empty();) {
        const Picture& glyph = font.glyphs()[font.takeGlyph(rest)];
        for (std::uint32_t row = 0; row < glyph.height; ++row) {
            for (std::uint32_t column = 0; column < glyph.width; ++column) {
                if ((glyph.at(column, row) & 0xffU) != 0) {
                    dots.emplace_back(left + static_cast<float>(column) * scale,
                                      y + static_cast<float>(row) * scale, scale, scale);
                }
            }
        }
        left += static_cast<float>(glyph.width + Font::letterSpacing) * scale;
    }
    for (const Rect& dot : dots) {
        fill({dot.x - 1, dot.y - 1, dot.w + 2, dot.h + 3}, colors::ink);
    }
    for (const Rect& dot : dots) {
        fill(dot, color);
    }
}

Vec2 Overlay::sizeOf(const std::string& words) const {
    const auto lines = std::count(words.begin(), words.end(), '\n') + 1;
    return {static_cast<float>(font.width(words)), static_cast<float>(lines * Font::lineHeight)};
}

// On the top layer, and after every command of the world's, so that no plugin can cover it.
void Overlay::add(DrawCommand command) {
    command.flags |= GRAFT_DRAW_SCREEN;
    command.layer = std::numeric_limits<std::int32_t>::max();
    frame.draws.push_back(command);
}

} // namespace graft::host
