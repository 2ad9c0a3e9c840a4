// What a darkness and the lights in it multiply the view by.
#pragma once

#include "model/picture.hpp"

#include <cstdint>
#include <span>

namespace graft::host {

/// In the view's pixels. Its numbers may be anything.
struct ViewLight {
    double x = 0; ///< whole, as is `y`: the corner between four pixels
    double y = 0;
    double radius = 0;
    double softness = 0; ///< the share of the radius over which it fades
    graft_color color = 0;
};

/// `ambient` under one more darkness, whose alpha says how far it has set in.
[[nodiscard]] graft_color darkened(graft_color ambient, graft_color darkness);

/// Each pixel is `ambient` plus the lights on it, capped at white. A light fades in a few flat
/// rings, so it costs time for each row that it crosses and not for each pixel. Lights past
/// GRAFT_MOST_LIGHTS are left out.
[[nodiscard]] Picture paintLightMap(std::uint32_t width, std::uint32_t height, graft_color ambient,
                                    std::span<const ViewLight> lights);

} // namespace graft::host
