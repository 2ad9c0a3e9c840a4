// The puff that feet kick up.
#pragma once

#include "common/palette.hpp"

#include <graft/graft.hpp>

namespace orchard {

/// Low and to both sides. `speed` is in px/s.
inline void raiseDust(graft::Vec2 feet, int count, float speed) {
    for (const float angle : {-0.3F, 0.3F - graft::pi}) {
        graft::game().emit(feet - graft::Vec2{0, 1}, {.color = faded(colors::white, 210),
                                                      .count = count / 2,
                                                      .speed = speed,
                                                      .angle = angle,
                                                      .spread = 0.6F,
                                                      .gravity = -40,
                                                      .seconds = 0.35F,
                                                      .size = 3,
                                                      .layer = graft::layers::objects - 1});
    }
}

} // namespace orchard
