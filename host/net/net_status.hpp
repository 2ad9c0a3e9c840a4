// What a game with others is given in each frame, and what it says of itself.
#pragma once

#include "net/messages.hpp"
#include "net/transport/udp_socket.hpp"

namespace graft::host {

struct NetFrame {
    /// Where the host's player is. Only a level in play is shared.
    enum class Place { inPlay, inMenus, onTheWay };

    /// For each tick that is due, the keys of those at this computer, who are numbered from 0.
    std::vector<Input> ticks{};
    PlayerSet localPlayers{};
    Place place = Place::inPlay;
};

struct NetCounts {
    std::uint64_t frames = 0; ///< in which a tick was due
    std::uint64_t stalls = 0; ///< those in which it had to wait for another player
    std::uint64_t rollbacks = 0;
    std::uint64_t desyncs = 0;
    std::uint64_t bytesSent = 0;
};

struct NetStatus {
    enum class Phase {
        connecting,
        lobby,
        asking, ///< whether to fetch what is `missing`
        fetching,
        playing,
        complete, ///< the last tick that was asked for has been played
        hostGone, ///< the level can be played on alone, if there is one
        failed
    };

    [[nodiscard]] bool isOver() const { return phase >= Phase::complete; }
    [[nodiscard]] bool hasStalledFor(NetClock::duration time) const {
        return stalledSince && NetClock::now() - *stalledSince > time;
    }

    Phase phase = Phase::connecting;
    bool isHost = false;
    std::string invitation{}; ///< a host's, once it can be reached
    std::vector<messages::RosterEntry> players{};
    std::optional<std::uint8_t> pausedBy{};
    /// How fast ticks should fall due, for the clocks to meet.
    double speed = 1;
    std::optional<NetTime> stalledSince{}; ///< while it waits for another player
    std::vector<std::string> missing{};    ///< a line for each mod or level
    std::uint64_t fetchedBytes = 0;
    std::string ending{}; ///< for a player, once the host has gone or it has failed
    NetCounts counts{};
};

} // namespace graft::host
