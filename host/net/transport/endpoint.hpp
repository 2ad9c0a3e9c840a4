// One end of the encrypted links between a host and its guests. It is given packets and the time,
// and gives packets back, so it needs no socket. Any thread may use it.
#pragma once

#include "net/transport/cipher.hpp"
#include "net/transport/message_channel.hpp"

#include <mutex>

namespace graft::host {

using PeerId = std::uint32_t;

class Endpoint {
public:
    Endpoint(const Endpoint&) = delete;
    Endpoint& operator=(const Endpoint&) = delete;
    virtual ~Endpoint() = default;

    // For whoever has the socket.
    void handle(const Datagram& datagram, NetTime now);
    [[nodiscard]] std::vector<Datagram> poll(NetTime now);
    /// Whether all that was sent has arrived.
    [[nodiscard]] bool isDrained() const;

    // For the game.
    /// Those that have shown that they know the secret.
    [[nodiscard]] std::vector<PeerId> peers() const;
    [[nodiscard]] bool isOnThisComputer(PeerId peer) const;
    [[nodiscard]] Delivery receive(PeerId peer, NetTime now);
    void send(PeerId peer, std::string_view message);
    /// The next `poll` has a packet for every peer.
    void flush(TickMarks now);
    /// It still tries for a moment to deliver what was sent.
    void close(PeerId peer, NetTime now);
    /// Why a host or a relay has turned this one away, if one has.
    [[nodiscard]] std::optional<packets::Reason> refusal() const;
    [[nodiscard]] std::uint64_t bytesSent() const;

protected:
    /// Where a peer's packets go: to an address, or to a slot of the relay there.
    struct Path {
        Address address;
        std::optional<std::uint8_t> slot{};
    };

    struct Peer {
        Path path;
        Cipher cipher;
        MessageChannel channel;
        NetTime heardAt;
        bool isProven = false;
        bool isBroken = false;
        NetTime sentAt{};
        std::optional<NetTime> closesAt{};
    };

    Endpoint() = default;

    // These are called with the mutex held.
    [[nodiscard]] virtual bool isRelay(const Address& /*address*/) const { return false; }
    virtual void handleClear(const ClearPacket& packet, const Path& from, NetTime now) = 0;
    virtual void pollClear(NetTime now) = 0;
    void post(const Path& to, std::string bytes);

    mutable std::mutex mutex;
    std::map<PeerId, Peer> links;
    PeerId lastId = 0;
    std::optional<packets::Reason> refused;

private:
    void handleSealed(std::string_view packet, const Path& from, NetTime now);

    std::vector<Datagram> outbox;
    TickMarks marks;
    bool isFlushDue = false;
    std::uint64_t sentBytes = 0;
};

} // namespace graft::host
