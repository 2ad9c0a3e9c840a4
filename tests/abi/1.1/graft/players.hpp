// Who is playing, and which hero is whose.
#pragma once

#include <graft/ext/players.h>
#include <graft/list.hpp>
#include <graft/vocabulary.hpp>

namespace graft {

inline constexpr std::uint32_t mostPlayers = GRAFT_MOST_PLAYERS;
inline constexpr std::uint32_t noPlayer = GRAFT_NO_PLAYER;

/// The game multiplies that player's hero by it. The first player's is white.
[[nodiscard]] constexpr Color playerColor(std::uint32_t player) {
    switch (player) {
    case 1:
        return rgb(0xff8fa8);
    case 2:
        return rgb(0x84bcff);
    case 3:
        return rgb(0xffcc33);
    default:
        return rgb(0xffffff);
    }
}

/// Broadcast by the host when a hero goes down, and when it has been put beside another. Whatever
/// was holding or steering it should let go.
struct HeroReset {
    static constexpr Name name = GRAFT_HERO_RESET;
    Handle who{};
};

namespace detail {
GRAFT_HIDDEN inline const graft_players& playerCalls() {
    return extension<graft_players>(GRAFT_EXT_PLAYERS);
}
} // namespace detail

/// Part of `Game`. Players are numbered from 0, and a hero is an object with `tags::player`.
class PlayerCalls {
public:
    /// Those who are playing, in order. Player 0 is always among them.
    [[nodiscard]] List<std::uint32_t, mostPlayers> players() const {
        const std::uint32_t present = detail::playerCalls().present();
        List<std::uint32_t, mostPlayers> all;
        for (std::uint32_t player = 0; player < mostPlayers; ++player) {
            if ((present >> player & 1U) != 0) {
                all.add(player);
            }
        }
        return all;
    }

    [[nodiscard]] Handle heroOf(std::uint32_t player) const {
        return Handle{detail::playerCalls().hero(player)};
    }
    /// Of a hero or of a `PerPlayer` singleton. For any other object it is `noPlayer`.
    [[nodiscard]] std::uint32_t playerOf(Handle object) const {
        return detail::playerCalls().owner(object.raw());
    }
    /// It has died, and waits to come back beside another hero.
    [[nodiscard]] bool isDown(Handle hero) const {
        return detail::playerCalls().is_down(hero.raw()) != 0;
    }

    /// Of those that are not down. No object, if there is none.
    [[nodiscard]] Handle nearestHero(Vec2 point) const { return nearest(point, nullptr); }
    [[nodiscard]] Handle nearestHero(Vec2 point, Rect area) const { return nearest(point, &area); }

private:
    [[nodiscard]] Handle nearest(Vec2 point, const graft_rect* area) const {
        const auto distanceOf = [&](Handle hero) {
            const Vec2 way = hero.position().center() - point;
            return way.dot(way);
        };
        Handle best;
        for (const Handle hero : Handles{{sizeof(graft_query), Name{}, tags::player, area, 0}}) {
            const bool isBetter = best == Handle{} || (playerOf(hero) != playerOf(best) &&
                                                       distanceOf(hero) < distanceOf(best));
            best = isBetter && !isDown(hero) ? hero : best;
        }
        return best;
    }
};

} // namespace graft
