// Marks for the heroes that cannot be seen, when several play.
#pragma once

#include "common/sheet.hpp"

#include <graft/graft.hpp>

namespace orchard {

inline constexpr Sheet markArt{"mark", {7, 9}, R"(
    ...#...
    ..#e#..
    ..#d#..
    .#www#.
    #wwwww#
    #w#w#w#
    #wwwwz#
    .#zzz#.
    ..###..
)"};

/// A hero that is down is a seed over the one that carries it, and one that is out of view is a
/// seed at the view's edge.
inline void drawPlayerMarks(const graft::Canvas& canvas, graft::Texture texture) {
    const graft::Game game = graft::game();
    const auto players = game.players();
    if (players.size() == 1) {
        return;
    }
    const graft::Rect view = game.visibleArea();
    const graft::Rect room = view.grown(-7);
    for (const std::uint32_t player : players) {
        const graft::Handle hero = game.heroOf(player);
        graft::Vec2 at = hero.position().center();
        if (game.isDown(hero)) {
            const float angle = 5 * game.time() + static_cast<float>(player) * graft::pi / 2;
            at += graft::Vec2{9 * graft::cos(angle), 2 * graft::sin(angle) - 17};
        } else if (!hero || view.overlaps(hero.position())) {
            continue;
        }
        at = {graft::clamp(at.x, room.x, room.right()), graft::clamp(at.y, room.y, room.bottom())};
        canvas.onLayer(graft::layers::hud - 1)
            .draw(texture, markArt.frame(0), at - markArt.frameSize / 2,
                  {.tint = graft::playerColor(player)});
    }
}

} // namespace orchard
