// The game's own drawing, over the world's.
#pragma once

#include "app/ui/menu_art.hpp"
#include "media/render/scene.hpp"

#include <algorithm>
#include <graft/geometry.hpp>

namespace graft::host {

/// Menus are laid out on this, whatever the level's view is.
inline constexpr Rect menuPage{0, 0, 320, 180};

/// How a level's view and the menus' page share the screen, each at a whole scale.
struct PageFit {
    /// With no page: what is drawn over play takes the view as it is.
    [[nodiscard]] static PageFit bare(const Frame& world);
    [[nodiscard]] static PageFit around(const Frame& world);

    [[nodiscard]] Vec2 toPage(Vec2 onScreen) const;

    std::uint32_t width = 320; ///< of the screen
    std::uint32_t height = 180;
    std::uint32_t worldScale = 1;
    std::uint32_t pageScale = 1;
    Vec2 pageCorner{}; ///< in the page's pixels
};

enum class Align : std::uint32_t { left = 0, center = GRAFT_DRAW_CENTER, right = GRAFT_DRAW_RIGHT };

class Overlay {
public:
    Overlay(const PageFit& fit, const Font& typeface, const MenuArt& pictures);

    /// All that can be seen, which may reach past the page.
    [[nodiscard]] Rect screen() const;
    /// Moves all that is drawn from now on.
    void shift(Vec2 by) { offset = by; }

    void fill(const Rect& area, graft_color color) { add({.color = color, .target = area}); }
    /// Without its corner pixels.
    void fillRounded(const Rect& area, graft_color color);
    void picture(const Picture& whole, Vec2 at) { columns(whole, 0, whole.width, at); }
    /// One square of a row of them.
    void cell(const Picture& row, std::uint32_t index, Vec2 at) {
        columns(row, index * row.height, row.height, at);
    }
    void icon(Icon which, Vec2 at) { cell(art.icons, static_cast<std::uint32_t>(which), at); }

    void flatText(Vec2 at, const std::string& words, graft_color color, Align align = Align::left);
    /// With a shadow.
    void text(Vec2 at, const std::string& words, graft_color color, Align align = Align::left);
    /// For text that has no panel behind it.
    void outlinedText(Vec2 at, const std::string& words, graft_color color,
                      Align align = Align::left);
    /// Centred on `at.x`, in gold, at twice the size.
    void bigText(Vec2 at, const std::string& words);

    [[nodiscard]] Vec2 sizeOf(const std::string& words) const;
    [[nodiscard]] std::string wrapped(const std::string& words, float width) const {
        return font.wrap(words, static_cast<int>(width));
    }
    /// From one line of a paragraph to the next.
    [[nodiscard]] float spacingOf(const std::string& words) const {
        return static_cast<float>(std::max(font.spacingOf(words), Font::lineHeight + 1));
    }
    /// One line, cut short with dots if it is wider.
    [[nodiscard]] std::string fitted(std::string words, float width) const;

    /// The lines that have been drawn so far.
    [[nodiscard]] const std::vector<std::string>& texts() const { return frame.texts; }

    /// The world's scene with this on top, where no plugin can cover it.
    [[nodiscard]] Scene over(Scene world) const;

    const MenuArt& art;

private:
    void add(DrawCommand command);
    void columns(const Picture& source, std::uint32_t first, std::uint32_t count, Vec2 at);

    const Font& font;
    PageFit layout;
    Frame frame;
    Vec2 offset;
};

} // namespace graft::host
