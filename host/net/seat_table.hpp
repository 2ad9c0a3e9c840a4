// Which of the four players each computer has.
#pragma once

#include "model/input.hpp"
#include "net/transport/endpoint.hpp"

namespace graft::host {

class SeatTable {
public:
    /// No guest has this id.
    static constexpr PeerId host = 0;

    struct Holder {
        PeerId peer = host;
        std::uint8_t local = 0; ///< which of that computer's players
    };

    /// Gives seats to those of the computer's players who lack one, as far as there are any, and
    /// takes them from those who are no longer `wanted`. Returns the ones that it has freed.
    PlayerSet assign(PeerId peer, PlayerSet wanted, std::uint64_t identity) {
        PlayerSet freed{0};
        for (std::uint8_t seat = 0; seat < PlayerSet::most; ++seat) {
            if (std::optional<Holder>& holder = holders.at(seat); holder && holder->peer == peer) {
                const std::uint8_t local = holder->local;
                freed.set(seat, !wanted.has(local));
                holder = wanted.has(local) ? holder : std::nullopt;
                wanted.set(local, false);
            }
        }
        for (std::uint8_t local = 0; local < PlayerSet::most; ++local) {
            if (const auto seat = wanted.has(local) ? freeSeatFor(identity) : std::nullopt) {
                holders.at(*seat) = {peer, local};
                lastHeldBy.at(*seat) = identity;
            }
        }
        return freed;
    }

    [[nodiscard]] const std::optional<Holder>& holderOf(std::uint8_t seat) const {
        return holders.at(seat);
    }

    [[nodiscard]] PlayerSet seatsOf(PeerId peer) const {
        PlayerSet seats{0};
        for (std::uint8_t seat = 0; seat < PlayerSet::most; ++seat) {
            const std::optional<Holder>& holder = holders.at(seat);
            seats.set(seat, holder && holder->peer == peer);
        }
        return seats;
    }

private:
    // One who comes back gets the same colour.
    [[nodiscard]] std::optional<std::uint8_t> freeSeatFor(std::uint64_t identity) const {
        std::optional<std::uint8_t> best;
        for (std::uint8_t seat = PlayerSet::most; seat-- > 0;) {
            const bool isOutranked =
                best && lastHeldBy.at(*best) == identity && lastHeldBy.at(seat) != identity;
            best = holders.at(seat) || isOutranked ? best : seat;
        }
        return best;
    }

    std::array<std::optional<Holder>, PlayerSet::most> holders;
    std::array<std::optional<std::uint64_t>, PlayerSet::most> lastHeldBy;
};

} // namespace graft::host
