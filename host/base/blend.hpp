// How a picture's colours are mixed with those below it.
#pragma once

#include <cstdint>

namespace graft::host {

/// The modes of a Tiled map's layers, which are SVG's.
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
    exclusion
};

} // namespace graft::host
