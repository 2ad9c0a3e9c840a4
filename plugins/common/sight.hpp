// What an enemy can see.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

/// The nearest hero within `range` of the body's middle that no wall hides, if there is one.
[[nodiscard]] inline graft::Handle nearestInSight(graft::Rect body, float range) {
    const graft::Game game = graft::game();
    graft::Handle nearest;
    for (const graft::Handle hero : game.objectsIn(body.grown(range), graft::tags::player)) {
        const graft::Vec2 way = hero.position().center() - body.center();
        const bool isRival = !nearest || game.playerOf(hero) != game.playerOf(nearest);
        if (isRival && way.length() <= range &&
            !game.raycast(body.center(), hero.position().center())) {
            nearest = hero;
            range = way.length();
        }
    }
    return nearest;
}

} // namespace orchard
