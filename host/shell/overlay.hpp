// The shell's own drawing, over the world's Frame.
#pragma once

#include "render/font.hpp"
#include "world/frame.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

namespace colors {
inline constexpr graft_color ink = 0x1b1f33ff;
inline constexpr graft_color paper = 0xfff4e0ff;
inline constexpr graft_color dim = 0xb8c0d8ff;
inline constexpr graft_color gold = 0xffd23fff;
inline constexpr graft_color leaf = 0x8fde5dff;
inline constexpr graft_color alarm = 0xff6b5eff;
inline constexpr graft_color panel = 0x1b1f33f0;
inline constexpr graft_color shade = 0x1b1f33b0;
} // namespace colors

class Overlay {
public:
    Overlay(Frame& drawn, const Font& typeface) : frame(drawn), font(typeface) {}

    [[nodiscard]] Rect view() const {
        return {0, 0, static_cast<float>(frame.viewWidth), static_cast<float>(frame.viewHeight)};
    }

    void fill(const Rect& area, graft_color color);
    /// With a shadow. `align` is 0, GRAFT_DRAW_CENTER or GRAFT_DRAW_RIGHT.
    void text(Vec2 at, const std::string& words, graft_color color, std::uint32_t align = 0);
    /// Centred, and wrapped to the view. Gives the y below it.
    float paragraph(float y, const std::string& words, graft_color color);
    /// Centred and outlined, with each of the font's pixels `scale` wide.
    void heading(float y, const std::string& words, graft_color color, float scale);

    [[nodiscard]] std::string wrapped(const std::string& words, float width) const {
        return font.wrap(words, static_cast<int>(width));
    }
    [[nodiscard]] Vec2 sizeOf(const std::string& words) const;

private:
    void add(DrawCommand command);

    Frame& frame;
    const Font& font;
};

} // namespace graft::host
