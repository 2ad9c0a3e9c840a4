// What a body touches, found by rays, so that the powers work on any plugin's player.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

[[nodiscard]] inline bool isStanding(graft::Handle who) {
    // A little inside its corners, or a wall beside it would pass for a floor.
    const graft::Rect body = who.position().grown(-0.05F);
    const auto hasFloorAt = [&](float x) {
        return graft::game().raycast({x, body.bottom() - 1}, {x, body.bottom() + 0.5F}).hit;
    };
    return who.velocity().y >= 0 && (hasFloorAt(body.x) || hasFloorAt(body.right()));
}

/// -1 or 1 for the side that has a wall within reach, or else 0.
[[nodiscard]] inline float wallSide(graft::Handle who) {
    constexpr float reach = 3;
    const graft::Rect body = who.position();
    for (const float side : {who.direction(), -who.direction()}) {
        const graft::Vec2 hand = body.center() + graft::Vec2{side * (body.w / 2 + reach), 0};
        if (const graft::RayHit wall = graft::game().raycast(body.center(), hand);
            wall && wall.normal.y == 0) {
            return side;
        }
    }
    return 0;
}

} // namespace orchard
