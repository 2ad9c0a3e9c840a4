// Textures, and drawing with them.
#pragma once

#include <graft/detail/host.hpp>
#include <graft/ext/text.h>
#include <graft/geometry.hpp>
#include <graft/lights.hpp>
#include <graft/math.hpp>
#include <graft/name.hpp>

#include <cstdint>
#include <initializer_list>

namespace graft {

/// Lower layers are drawn first. Any number between these will do as well.
namespace layers {
inline constexpr int background = -200;
inline constexpr int tiles = -100;
inline constexpr int objects = 0;
inline constexpr int foreground = 100;
inline constexpr int hud = 200;
} // namespace layers

/// One entry of a palette.
struct Ink {
    char symbol;
    Color color;
};
static_assert(sizeof(Ink) == sizeof(graft_ink));

using Palette = std::initializer_list<Ink>;

/// Ask for one in `describe`, a constructor or `onLoad`. It is a cache: do not describe it.
struct Texture {
    graft_image image = 0;

    /// One line of `rows` is a row of pixels. Spaces are skipped and `.` is transparent.
    /// The texture is made the first time that this plugin uses `name`.
    [[nodiscard]] static Texture fromRows(const char* name, const char* rows, Palette palette) {
        return {detail::host().make_image(name, rows,
                                          reinterpret_cast<const graft_ink*>(palette.begin()),
                                          static_cast<std::uint32_t>(palette.size()))};
    }

    /// `path` is relative to the plugin's folder, or else to the game's assets.
    [[nodiscard]] static Texture fromPng(const char* path) {
        return {detail::host().load_image(path)};
    }
};

struct DrawStyle {
    Color tint{};
    bool flipX = false;
    bool flipY = false;
    float angle = 0; ///< in radians, clockwise about the picture's centre
};

struct AnimationStyle {
    float time = 0;      ///< seconds into the animation
    float direction = 1; ///< below 0 it faces left
    Vec2 scale{1, 1};
    Color tint{};
    float angle = 0; ///< as in `DrawStyle`
};

enum class Align : std::uint32_t { left = 0, center = GRAFT_DRAW_CENTER, right = GRAFT_DRAW_RIGHT };

struct PanelStyle {
    Color text{};
    Color backing = rgb(0x231a2e, 224);
    float wrapAt = 150; ///< px; 0 never wraps
};

namespace detail {
template <class Text>
concept HoldsText = requires(const Text& text) {
    text.c_str();
};
} // namespace detail

/// Draws in the level's pixels; the host subtracts the camera.
class Canvas {
public:
    explicit Canvas(int firstLayer) : layer(firstLayer) {}

    /// A canvas that draws in the view's pixels, wherever the camera is.
    [[nodiscard]] Canvas onScreen() const {
        Canvas copy = *this;
        copy.space |= GRAFT_DRAW_SCREEN;
        return copy;
    }

    [[nodiscard]] Canvas onLayer(int other) const {
        Canvas copy = *this;
        copy.layer = other;
        return copy;
    }

    /// A canvas that adds its colours to what is below, for glows and sparks.
    [[nodiscard]] Canvas additive() const { return blended(GRAFT_DRAW_ADD); }
    /// A canvas that multiplies what is below by its colours, for shadows and stained glass.
    [[nodiscard]] Canvas multiplied() const { return blended(GRAFT_DRAW_MULTIPLY); }

    /// Multiplies the whole view by `ambient` in this frame, except where lights fall.
    void darkness(Color ambient = rgb(0x202040)) const { detail::lights().darkness(ambient.rgba); }

    /// It shows only in a darkness, and fades over the outer `softness` of its radius.
    void light(Vec2 center, float radius, Color color = {}, float softness = 0.6F) const {
        const graft_light command{
            sizeof command, space & GRAFT_DRAW_SCREEN, center, radius, softness, color.rgba, 0};
        detail::lights().light(&command);
    }

    void fill(Rect area, Color color) const { draw({}, {}, area, {.tint = color}); }

    void line(Vec2 from, Vec2 to, Color color, float width = 1) const {
        const Vec2 way = to - from;
        Rect bar{0, 0, way.length(), width};
        bar.setCenter(from + way / 2);
        draw({}, {}, bar, {.tint = color, .angle = atan2(way.y, way.x)});
    }

    /// The `source` part of a texture, at its own size.
    void draw(Texture texture, Rect source, Vec2 corner, DrawStyle style = {}) const {
        draw(texture, source, Rect{corner, source.size()}, style);
    }

    /// The `source` part of a texture, or all of it if that is empty, stretched over `target`.
    void draw(Texture texture, Rect source, Rect target, DrawStyle style = {}) const {
        const std::uint32_t flips = (style.flipX ? std::uint32_t{GRAFT_DRAW_FLIP_X} : 0U) |
                                    (style.flipY ? std::uint32_t{GRAFT_DRAW_FLIP_Y} : 0U);
        submit({sizeof(graft_draw), space | flips, layer, style.tint.rgba, texture.image, source,
                target, nullptr, style.angle, 0});
    }

    /// What a `Sprite` of any plugin's `type` shows in that `state`, standing on `feet`.
    void animation(Name type, Name state, Vec2 feet, AnimationStyle style = {}) const {
        const graft_pose pose{sizeof pose, style.direction < 0 ? -1 : 1, type, state, feet};
        const graft_sprite command{sizeof command, space,       layer,       style.tint.rgba,
                                   style.time,     style.angle, style.scale, &pose};
        detail::host().draw_sprite(&command);
    }

    /// UTF-8 in the game's font, with its top at `at.y`. A newline starts another line, and
    /// `{jump}` shows the key or button that the player has for that action. Lines are wrapped at
    /// `wrapAt` pixels, unless that is 0.
    void text(Vec2 at, const char* utf8, Color color = {}, Align align = Align::left,
              float wrapAt = 0) const {
        submit({sizeof(graft_draw), space | static_cast<std::uint32_t>(align), layer, color.rgba, 0,
                Rect{}, Rect{at, {wrapAt, 0}}, utf8, 0, 0});
    }

    /// The size that `text` will give it, in the player's language and font. Keep it out of fields.
    [[nodiscard]] Vec2 measure(const char* utf8, float wrapAt = 0) const {
        return detail::extension<graft_text>(GRAFT_EXT_TEXT).measure(utf8, wrapAt);
    }

    /// Text on a panel that fits it, standing on `feet`: a sign's words, or a speech bubble.
    void panel(Vec2 feet, const char* utf8, PanelStyle style = {}) const {
        submit({sizeof(graft_draw), space | GRAFT_DRAW_CENTER | GRAFT_DRAW_ABOVE, layer,
                style.text.rgba, 0, Rect{}, Rect{feet, {style.wrapAt, 0}}, utf8, 0,
                style.backing.rgba});
    }

    // The same three, for a `std::string`.
    template <detail::HoldsText Text>
    void text(Vec2 at, const Text& utf8, Color color = {}, Align align = Align::left,
              float wrapAt = 0) const {
        text(at, utf8.c_str(), color, align, wrapAt);
    }
    template <detail::HoldsText Text>
    [[nodiscard]] Vec2 measure(const Text& utf8, float wrapAt = 0) const {
        return measure(utf8.c_str(), wrapAt);
    }
    template <detail::HoldsText Text>
    void panel(Vec2 feet, const Text& utf8, PanelStyle style = {}) const {
        panel(feet, utf8.c_str(), style);
    }

private:
    [[nodiscard]] Canvas blended(std::uint32_t mode) const {
        detail::lights(); // so that an older game says what is wrong
        Canvas copy = *this;
        copy.space = (space & GRAFT_DRAW_SCREEN) | mode;
        return copy;
    }

    static void submit(const graft_draw& command) { detail::host().draw(&command); }

    std::int32_t layer;
    std::uint32_t space = 0; ///< the flags for the screen and for blending
};

} // namespace graft
