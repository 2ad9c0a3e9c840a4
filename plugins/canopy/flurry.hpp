// Things that blow across the view. They depend on the time alone.
#pragma once

#include "common/painting.hpp"
#include "common/sheet.hpp"

namespace orchard {

/// A tumbling leaf above, and a petal below.
inline constexpr Sheet blownArt{"blown", {5, 4}, R"(
    ..de. ..... .d... .....
    .dddc cdde. .dd.. .edc.
    cdc.. .ccdd ..dc. ddc..
    ..... ..... ...c. .....
    ..... ..... ..... .....
    ..ws. .ww.. ..w.. .....
    .wsv. .ssv. ..sv. .wsv.
    ..... ..... ..... .....
)"};

/// Where, in the level, the `index`th of some things is that fly at about `speed`.
[[nodiscard]] inline graft::Vec2 blownTo(int index, graft::Vec2 speed) {
    const graft::Rect view = graft::game().view().grown(24);
    const float pace = 0.7F + static_cast<float>(pick(index, 1, 60)) / 100;
    const graft::Vec2 flown = pointAt(pick(index, 2, 4096), pick(index, 3, 4096)) +
                              speed * (pace * graft::game().time()) - view.corner();
    return view.corner() + graft::Vec2{wrapped(flown.x, view.w), wrapped(flown.y, view.h)};
}

inline void drawBlownLeaf(const graft::Canvas& canvas, graft::Texture texture, int index,
                          graft::Vec2 at, graft::Color tint) {
    const float time = graft::game().time() + static_cast<float>(index);
    canvas.draw(texture, blownArt.frame(static_cast<int>(time * 7) % 4, index % 3 / 2),
                at + graft::Vec2{0, 5 * graft::sin(2.3F * time)}, {.tint = tint});
}

} // namespace orchard
