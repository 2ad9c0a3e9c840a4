// The way to the host's lights, for the calls of `Canvas` and `Game` that use them.
#pragma once

#include <graft/detail/host.hpp>
#include <graft/ext/lights.h>

namespace graft {

namespace layers {
/// A darkness covers the layers up to this one, except for panels.
inline constexpr int darkness = GRAFT_DARKNESS_LAYER;
/// A flash and a fade cover the layers up to this one.
inline constexpr int fade = GRAFT_FADE_LAYER;
} // namespace layers

namespace detail {
inline const graft_lights& lights() {
    return extension<graft_lights>(GRAFT_EXT_LIGHTS);
}
} // namespace detail

} // namespace graft
