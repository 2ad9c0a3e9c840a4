// Passes packets between a host and its guests, none of whom can be reached from outside. It has no
// key to any of them. It is given packets and the time, and gives packets back.
#pragma once

#include "net/transport/cipher.hpp"
#include "net/transport/udp_socket.hpp"

#include <map>

namespace graft::host {

struct RelayLimits {
    static constexpr std::size_t gamesPerAddress = 4;
    static constexpr std::size_t guestsPerGame = 8;

    std::uint64_t games = 64;
    std::uint64_t kilobytesPerSecond = 512; ///< for each game
};

class Relay {
public:
    explicit Relay(RelayLimits chosen) : limits(chosen) {}

    /// It sends only to an address that has answered a challenge, or a short answer to the sender.
    [[nodiscard]] std::optional<Datagram> handle(const Datagram& datagram, NetTime now);

private:
    struct Member {
        RoomId room{};
        std::optional<std::uint8_t> slot; ///< none for the host
        NetTime heardAt;
    };

    struct Room {
        Address host;
        std::array<std::optional<Address>, RelayLimits::guestsPerGame> guests{};
        double credit = 0; ///< bytes that it may still send
        NetTime creditedAt{};
    };

    [[nodiscard]] Cookie cookieOf(const Address& address) const;
    [[nodiscard]] ClearPacket registerHost(const packets::Register& request, const Address& from,
                                           NetTime now);
    /// Nothing if the knock is to be passed on.
    [[nodiscard]] std::optional<ClearPacket> admitGuest(const packets::Knock& knock,
                                                        const Address& from, NetTime now);
    [[nodiscard]] std::optional<Datagram> forward(const Datagram& datagram, NetTime now);
    void forget(Address address);
    void forgetSilent(NetTime now);

    RelayLimits limits;
    Secret cookieKey = makeSecret();
    std::map<RoomId, Room> rooms;
    std::map<Address, Member> members;
    NetTime sweptAt{};
};

} // namespace graft::host
