// A Frame made safe and ready to draw, by the window or in memory.
#pragma once

#include "media/render/atlas.hpp"
#include "media/render/display_list.hpp"

#include <graft/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace graft::host {

/// One axis of a quad: the view's pixels from `begin` to `end` show the page's from `from` to `to`.
/// Each pixel takes the texel under its centre.
struct QuadSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0; ///< greater than `begin`, and inside the view
    float from = 0;
    float to = 0; ///< less than `from` if the quad is flipped
    friend bool operator==(const QuadSpan&, const QuadSpan&) = default;
};

/// Where a turned quad is in the view: the corner that shows `from` on both axes, and its sides.
struct Turn {
    Vec2 origin;
    Vec2 across;
    Vec2 down;
    friend bool operator==(const Turn&, const Turn&) = default;
};

struct Quad {
    QuadSpan x;
    QuadSpan y;
    std::uint32_t page = 0;
    graft_color color = 0xffffffff; ///< multiplies the page's
    /// If it has one, its spans' `begin` and `end` only bound it.
    std::optional<Turn> turn{};
    Blend blend = Blend::normal;
    friend bool operator==(const Quad&, const Quad&) = default;

    /// In the view, of the corner that shows `x.to` or `x.from`, and `y.to` or `y.from`.
    [[nodiscard]] Vec2 corner(bool isRight, bool isBottom) const {
        if (turn) {
            return turn->origin + (isRight ? turn->across : Vec2{}) +
                   (isBottom ? turn->down : Vec2{});
        }
        return {static_cast<float>(isRight ? x.end : x.begin),
                static_cast<float>(isBottom ? y.end : y.begin)};
    }
};

struct Scene {
    static constexpr std::uint32_t longestViewSide = 2048;
    /// Past any of these, the lowest layers are left out, so that no frame can stall the game.
    static constexpr std::size_t mostQuads = std::size_t{1} << 18U;
    static constexpr std::size_t mostPixelsDrawn = std::size_t{1} << 27U;
    static constexpr std::size_t mostTextBytes = std::size_t{1} << 20U;
    /// The `Quad::page` that is `lightMap` rather than one of the atlas's.
    static constexpr std::uint32_t lightMapPage = ~0U;

    std::uint32_t viewWidth = 320;
    std::uint32_t viewHeight = 180;
    graft_color background = 0x000000ff; ///< opaque, unless a caller clears it
    std::shared_ptr<const Atlas> atlas;
    std::vector<Quad> quads; ///< in drawing order
    Picture lightMap;        ///< empty unless there is a darkness
    friend bool operator==(const Scene&, const Scene&) = default;

    [[nodiscard]] const Picture& page(std::uint32_t number) const {
        return number == lightMapPage ? lightMap : atlas->pages()[number];
    }
};

/// Accepts any Frame: a command that makes no sense draws nothing, and the part of a source that
/// lies outside its image is transparent.
[[nodiscard]] Scene compose(DisplayList list, std::shared_ptr<const Atlas> atlas);
[[nodiscard]] Scene compose(const Frame& frame, std::shared_ptr<const Atlas> atlas);

} // namespace graft::host
