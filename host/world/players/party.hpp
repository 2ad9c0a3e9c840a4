// The players of a level, while there is more than one.
#pragma once

#include <graft/abi.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace graft::host {

/// What the world keeps for one player.
struct Seat {
    bool isTaken = false;
    graft_handle hero = 0;
    std::vector<graft_handle> singletons{}; ///< none for player 0, who has the level's own
    std::uint32_t downTicks = 0;            ///< 0 while the hero is up
    std::uint32_t ticksOutOfView = 0;
    std::uint32_t idleTicks = 0; ///< since the player last held a key
};

struct Party {
    [[nodiscard]] bool isSolo() const { return seats.empty(); }
    [[nodiscard]] bool isDown(graft_handle hero) const {
        return std::ranges::any_of(
            seats, [&](const Seat& seat) { return seat.hero == hero && seat.downTicks > 0; });
    }

    std::vector<Seat> seats; ///< one for each possible player, or none
    /// The player whom the camera keeps in view when it cannot keep all.
    std::uint32_t leader = 0;
};

} // namespace graft::host
