// What rolls into bricks breaks them.
#pragma once

#include <graft/graft.hpp>

namespace orchard::frost {

/// Hurts whatever is just ahead of `body`, other than a player.
inline void smashAhead(const graft::Gameobject& body) {
    const graft::Rect ahead = body.position.grown(-1) + graft::Vec2{3 * body.direction(), 0};
    for (const graft::Handle other : graft::game().objectsIn(ahead)) {
        if (other != body.handle && !other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = body.handle});
        }
    }
}

} // namespace orchard::frost
