// The packets that are not encrypted: a handshake, and what a relay is told. None of the answers is
// larger than the packet that it answers, so that nobody can use a host or a relay to flood
// another.
#pragma once

#include "base/wire.hpp"

#include <array>

namespace graft::host {

template <std::size_t Size> using Octets = std::array<unsigned char, Size>;
template <std::size_t Size> inline constexpr bool wire::isFlat<Octets<Size>> = true;

/// Goes up with any change to a packet or a message. Knock and Refusal may only grow at their ends.
inline constexpr std::uint8_t netProtocol = 1;

using RoomId = Octets<16>; ///< made from the invitation's secret, which it does not give away
using Cookie = Octets<16>; ///< shows a relay that the sender can also receive at its address
using ExchangeKey = Octets<32>;
using AuthTag = Octets<32>;

namespace packets {

/// From a guest, until it is answered.
struct Knock {
    std::uint8_t protocol = netProtocol;
    RoomId room{};
    Cookie cookie{};
    ExchangeKey key{};
    AuthTag tag{};
};

struct Welcome {
    std::uint8_t link = 0; ///< starts each of their encrypted packets
    ExchangeKey key{};
    AuthTag tag{};
};

enum class Reason : std::uint8_t { unknownGame, otherProtocol, relayFull };

struct Refusal {
    Reason reason{};
    /// The start of the knock's key, or of the room, which only those who saw the packet know.
    Octets<8> echo{};
};

/// From a relay: the sender must try again with this cookie.
struct Challenge {
    Cookie cookie{};
};

/// From a host to a relay, every so often.
struct Register {
    RoomId room{};
    Cookie cookie{};
};

struct Registered {};

} // namespace packets

/// Its index is its first byte.
using ClearPacket = std::variant<packets::Knock, packets::Welcome, packets::Refusal,
                                 packets::Challenge, packets::Register, packets::Registered>;

/// Between a relay and a host, a guest's packet follows a byte that is this plus the guest's slot.
inline constexpr unsigned firstRelayedByte = 0x40;
/// An encrypted packet starts with this plus its link.
inline constexpr unsigned firstSealedByte = 0x80;

[[nodiscard]] inline unsigned firstByteOf(std::string_view packet) {
    return packet.empty() ? firstRelayedByte - 1 : static_cast<unsigned char>(packet.front());
}

[[nodiscard]] inline std::optional<ClearPacket> readClearPacket(std::string_view bytes) {
    try {
        return wire::Reader{bytes}.next<ClearPacket>();
    } catch (const wire::Malformed&) {
        return std::nullopt;
    }
}

template <std::size_t Size> [[nodiscard]] Octets<8> echoOf(const Octets<Size>& bytes) {
    Octets<8> echo{};
    std::memcpy(echo.data(), bytes.data(), echo.size());
    return echo;
}

} // namespace graft::host
