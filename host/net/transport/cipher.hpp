// Authentication and encryption, by libsodium. Two who know the invitation's secret exchange fresh
// keys, so a secret that leaks later does not open what was sent before.
#pragma once

#include "net/transport/packets.hpp"

namespace graft::host {

using Secret = Octets<16>;

/// From the system's generator.
[[nodiscard]] Secret makeSecret();
/// A keyed hash of the bytes.
[[nodiscard]] Cookie cookieFor(const Secret& key, std::string_view bytes);

/// The encrypted packets of one link, in both directions.
class Cipher {
public:
    /// The link's byte, a counter and a tag.
    static constexpr std::size_t overhead = 1 + 4 + 16;

    struct Opened {
        std::string bytes;
        bool isNewest = false; ///< if not, it may be a copy that anyone has sent again
    };

    [[nodiscard]] std::uint8_t link() const { return linkNumber; }
    [[nodiscard]] std::string seal(std::string_view plain);
    /// Nothing if it is forged, damaged or very old.
    [[nodiscard]] std::optional<Opened> open(std::string_view packet);

private:
    friend class Handshake;

    std::uint8_t linkNumber = 0;
    Octets<32> sendingKey{};
    Octets<32> receivingKey{};
    std::uint32_t sent = 0;
    std::uint32_t newestReceived = 0;
};

/// One side of one handshake, with a key pair of its own.
class Handshake {
public:
    explicit Handshake(const Secret& secret);

    [[nodiscard]] const RoomId& room() const { return roomId; }

    // For a guest.
    [[nodiscard]] packets::Knock knock() const;
    /// Nothing unless the welcome answers this knock, and comes from one who knows the secret.
    [[nodiscard]] std::optional<Cipher> finish(const packets::Welcome& welcome) const;

    // For a host.
    [[nodiscard]] bool isGenuine(const packets::Knock& knock) const;
    [[nodiscard]] std::optional<std::pair<packets::Welcome, Cipher>>
    answer(const packets::Knock& knock, std::uint8_t link) const;

private:
    [[nodiscard]] AuthTag tagOf(std::string_view bytes) const;
    [[nodiscard]] bool hasTag(std::string_view bytes, const AuthTag& tag) const;

    Octets<32> authKey{};
    RoomId roomId{};
    ExchangeKey publicKey{};
    Octets<32> secretKey{};
};

} // namespace graft::host
