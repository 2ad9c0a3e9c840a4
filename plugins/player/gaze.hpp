// How far the picture is moved from the camera, to show where the hero is going or looking.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

/// How far down the view must go to show the floor past a ledge, if that is only a little way.
inline float dipToFloorAhead(const graft::Body& hero) {
    constexpr float deepest = 52;
    constexpr float footing = 2; // of the floor itself, below whatever stands on it
    const graft::Game game = graft::game();
    const float bottom = game.view().bottom();
    float dip = 0;
    for (const float ahead : {12.F, 40.F, 72.F}) {
        const graft::Vec2 from =
            hero.position.center() + graft::Vec2{ahead * static_cast<float>(hero.facing), 0};
        if (game.tileAt(from).solid == graft::sides::all) {
            break;
        }
        if (const graft::RayHit floor = game.raycast(from, {from.x, bottom + deepest + 12})) {
            dip = graft::clamp(floor.point.y + footing - bottom, dip, deepest);
        }
    }
    return dip;
}

inline graft::Vec2 gazeOf(const graft::Body& hero, bool isStanding) {
    const float lead = graft::abs(hero.velocity.x) > 60 ? 48 : 32;
    const float peek = isStanding ? 64 * graft::game().input().axis("up", "down") : 0;
    // A jump on level ground lands at 290 px/s, and must not move the view.
    const float plunge = graft::clamp((hero.velocity.y - 290) * 2, dipToFloorAhead(hero), 90);
    return {lead * static_cast<float>(hero.facing), peek != 0 ? peek : plunge};
}

} // namespace orchard
