// How a picture's colours are mixed with those below it.
#pragma once

#include <cstdint>

namespace graft::host {

/// The modes of a Tiled map's layers, which are SVG's, and then one more.
enum class Blend : std::uint8_t {
    normal,
    add,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    colorDodge,
    colorBurn,
    hardLight,
    softLight,
    difference,
    exclusion,
    /// As a graphics card adds. `add` caps the sum at white first, and applies the opacity to that.
    additive
};

} // namespace graft::host
