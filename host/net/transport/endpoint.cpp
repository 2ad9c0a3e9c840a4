#include "net/transport/endpoint.hpp"

#include <algorithm>

namespace graft::host {

static_assert(1 + Cipher::overhead + MessageChannel::largestPacket <= UdpSocket::largestDatagram);

void Endpoint::handle(const Datagram& datagram, NetTime now) {
    const std::scoped_lock lock{mutex};
    std::string_view bytes = datagram.bytes;
    Path from{datagram.address};
    if (const unsigned first = firstByteOf(bytes);
        first >= firstRelayedByte && first < firstSealedByte && isRelay(from.address)) {
        from.slot = static_cast<std::uint8_t>(first - firstRelayedByte);
        bytes.remove_prefix(1);
    }
    if (firstByteOf(bytes) >= firstSealedByte) {
        handleSealed(bytes, from, now);
    } else if (const std::optional<ClearPacket> packet = readClearPacket(bytes)) {
        handleClear(*packet, from, now);
    }
}

void Endpoint::handleSealed(std::string_view packet, const Path& from, NetTime now) {
    const auto found = std::ranges::find_if(links, [&](const auto& entry) {
        return firstSealedByte + entry.second.cipher.link() == firstByteOf(packet);
    });
    if (found == links.end() || found->second.isBroken) {
        return;
    }
    Peer& peer = found->second;
    const std::optional<Cipher::Opened> opened = peer.cipher.open(packet);
    if (!opened) {
        return;
    }
    if (opened->isNewest) {
        peer.path = from; // a router may give it another port at any time
        peer.heardAt = now;
        peer.isProven = true;
    }
    try {
        peer.channel.receive(opened->bytes, opened->isNewest, now);
    } catch (const wire::Malformed&) {
        peer.isBroken = true;
    }
}

std::vector<Datagram> Endpoint::poll(NetTime now) {
    const std::scoped_lock lock{mutex};
    pollClear(now);
    for (auto& [id, peer] : links) {
        if (peer.isProven && (isFlushDue || now - peer.sentAt >= peer.channel.patience())) {
            peer.sentAt = now;
            for (const std::string& packet : peer.channel.makePackets(marks, now)) {
                post(peer.path, peer.cipher.seal(packet));
            }
        }
    }
    isFlushDue = false;
    std::erase_if(links, [&](const auto& entry) {
        const Peer& peer = entry.second;
        return peer.closesAt && (now > *peer.closesAt || peer.channel.isDrained());
    });
    return std::exchange(outbox, {});
}

void Endpoint::post(const Path& to, std::string bytes) {
    if (to.slot) {
        bytes.insert(0, 1, static_cast<char>(firstRelayedByte + *to.slot));
    }
    sentBytes += bytes.size();
    outbox.push_back({to.address, std::move(bytes)});
}

bool Endpoint::isDrained() const {
    const std::scoped_lock lock{mutex};
    return std::ranges::all_of(links,
                               [](const auto& entry) { return entry.second.channel.isDrained(); });
}

std::vector<PeerId> Endpoint::peers() const {
    const std::scoped_lock lock{mutex};
    std::vector<PeerId> proven;
    for (const auto& [id, peer] : links) {
        if (peer.isProven && !peer.closesAt) {
            proven.push_back(id);
        }
    }
    return proven;
}

bool Endpoint::isOnThisComputer(PeerId peer) const {
    const std::scoped_lock lock{mutex};
    const auto found = links.find(peer);
    return found != links.end() && !found->second.path.slot &&
           found->second.path.address.isLoopback();
}

Delivery Endpoint::receive(PeerId peer, NetTime now) {
    const std::scoped_lock lock{mutex};
    const auto found = links.find(peer);
    Delivery delivery;
    if (found != links.end()) {
        delivery = found->second.channel.take(now);
        delivery.silence = now - found->second.heardAt;
    }
    delivery.isBroken = found == links.end() || found->second.isBroken;
    return delivery;
}

void Endpoint::send(PeerId peer, std::string_view message) {
    const std::scoped_lock lock{mutex};
    if (const auto found = links.find(peer); found != links.end()) {
        found->second.channel.send(message);
    }
}

void Endpoint::flush(TickMarks now) {
    const std::scoped_lock lock{mutex};
    marks = now;
    isFlushDue = true;
}

void Endpoint::close(PeerId peer, NetTime now) {
    const std::scoped_lock lock{mutex};
    if (const auto found = links.find(peer); found != links.end()) {
        found->second.closesAt = now + std::chrono::seconds{5};
    }
}

std::optional<packets::Reason> Endpoint::refusal() const {
    const std::scoped_lock lock{mutex};
    return refused;
}

std::uint64_t Endpoint::bytesSent() const {
    const std::scoped_lock lock{mutex};
    return sentBytes;
}

} // namespace graft::host
