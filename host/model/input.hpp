// What the players do in one tick.
#pragma once

#include <graft/ext/players.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace graft::host {

struct Action {
    std::string name;
    std::uint8_t player = 0;
    bool pressed = false; ///< it went down since the last tick
    friend bool operator==(const Action&, const Action&) = default;
};

/// The actions that are held. A tap shorter than a tick is held for one tick.
using Input = std::vector<Action>;

/// By name and then by player. The order can affect the world's hash.
inline void sortActions(Input& input) {
    std::ranges::sort(input, [](const Action& a, const Action& b) {
        return std::tie(a.name, a.player) < std::tie(b.name, b.player);
    });
}

/// With these, any player but the first comes into the level and goes out of it.
inline constexpr std::string_view joinAction = "joinGame";
inline constexpr std::string_view leaveAction = "leaveGame";

struct PlayerSet {
    static constexpr std::uint8_t most = GRAFT_MOST_PLAYERS;

    [[nodiscard]] static PlayerSet firstOf(std::uint64_t count) {
        return {static_cast<std::uint8_t>((1U << count) - 1)};
    }

    [[nodiscard]] bool has(std::size_t player) const {
        return player < most && (bits >> player & 1U) != 0;
    }
    void set(std::size_t player, bool isIn) {
        bits = static_cast<std::uint8_t>(isIn ? bits | 1U << player : bits & ~(1U << player));
    }
    [[nodiscard]] int size() const { return std::popcount(firstOf(most).bits & unsigned{bits}); }
    friend bool operator==(PlayerSet, PlayerSet) = default;

    std::uint8_t bits = 1; ///< one for each player
};

/// Adds the actions that turn the players who are there into those who are `wanted`.
inline void addJoins(Input& input, PlayerSet present, PlayerSet wanted) {
    for (std::uint8_t player = 1; player < PlayerSet::most; ++player) {
        if (present.has(player) != wanted.has(player)) {
            input.push_back(
                {std::string{wanted.has(player) ? joinAction : leaveAction}, player, true});
        }
    }
}

/// An action that a plugin declares.
struct ActionInfo {
    std::string name;
    std::string defaultKey;
    std::string label{}; ///< empty if it has none
};

} // namespace graft::host
