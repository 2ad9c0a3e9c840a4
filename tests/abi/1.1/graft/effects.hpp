// What is seen or heard but changes nothing in play. It starts in `update` and its like, never in
// `render`.
#pragma once

#include <graft/canvas.hpp>
#include <graft/math.hpp>

namespace graft {

/// A puff of squares that fly out, fall and shrink. The host moves and draws them.
struct Particles {
    Color color{};
    int count = 8;         ///< at most 256
    float speed = 60;      ///< of the fastest, in px/s
    float angle = 0;       ///< the way that they fly, in radians: 0 is right, and -pi / 2 is up
    float spread = 2 * pi; ///< the width of the fan around `angle`
    float gravity = 0;     ///< px/s²
    float seconds = 0.4F;  ///< at most 10
    float size = 2;        ///< px, at the start
    int layer = layers::foreground;
};

struct SoundStyle {
    float volume = 1; ///< from 0 to 1
    float pitch = 1;  ///< from 0.25 to 4; 2 is an octave up
};

} // namespace graft
