// What the world gives the shell to show: plain data.
#pragma once

#include "base/blend.hpp"
#include "model/dialog_view.hpp"

#include <graft/abi.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

/// From this number on, a draw command's image is one of the level's own pictures.
inline constexpr graft_image firstLevelImage = 1U << 30U;

// Bits of `DrawCommand::flags` that only the host sets.
/// A light at the target's corner. The source's width is its radius, and the height its softness.
inline constexpr std::uint32_t drawsLight = 1U << 28U;
/// The colour multiplies the whole view, except where the frame's lights fall.
inline constexpr std::uint32_t drawsDarkness = 1U << 29U;
/// The player may have turned it down.
inline constexpr std::uint32_t drawsFlash = 1U << 30U;

struct DrawCommand {
    graft_handle owner = 0;  ///< 0 for a tile
    std::uint32_t flags = 0; ///< GRAFT_DRAW_*
    std::int32_t layer = 0;
    graft_color color = 0xffffffff;
    graft_image image = 0;   ///< n is the world's nth ImageRequest, from 1; 0 is plain colour
    std::uint32_t text = 0;  ///< n draws `Frame::texts[n - 1]` in place of an image
    graft_color backing = 0; ///< of a panel behind text
    graft_rect source{};     ///< empty for the whole image
    graft_rect target{};
    float angle = 0; ///< in radians, clockwise about the target's centre
    /// n is of a map's layer that scrolls by `Frame::parallaxes[n - 1]`.
    std::uint16_t parallax = 0;
    Blend blend = Blend::normal;
    /// Not 0 for a map's text, which is drawn so many times as large, is turned about the target's
    /// corner, and is centred in the target's height if it has one.
    std::uint8_t captionScale = 0;
};

struct Frame {
    static constexpr float leastZoom = 0.25F;
    static constexpr float mostZoom = 8;

    std::uint32_t viewWidth = 320;
    std::uint32_t viewHeight = 180;
    graft_color background = 0x000000ff;
    graft_vec2 camera{};            ///< the view's top left corner in the level, in whole pixels
    std::vector<DrawCommand> draws; ///< in the order of the calls, not yet by layer
    std::vector<std::string> texts;
    graft_vec2 shake{};                   ///< the part of `camera` that a player may turn down
    std::vector<graft_vec2> parallaxes{}; ///< shares of the camera's motion
    std::uint32_t lightCount = 0;
    std::optional<DialogView> dialog{};
    /// The view's pixels for each of the level's. While it changes, `camera` has fractions.
    float zoom = 1;
};

/// Asks for a part of the level as an editor shows it, in place of what the camera sees: with no
/// parallax, and no HUD.
struct ViewOverride {
    graft_rect area{};
    bool showsObjects = true;
    /// What else is drawn on the screen, such as the sky, is laid over the area and not left out.
    bool showsBackdrops = false;
};

/// A picture that a plugin asked for: its own pixels, or else a file for the shell to read.
struct ImageRequest {
    static constexpr std::uint32_t longestSide = 4096;
    static constexpr std::uint32_t mostPerWorld = 4096;

    std::string plugin;
    std::string path;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<graft_color> pixels; ///< row by row
};

} // namespace graft::host
