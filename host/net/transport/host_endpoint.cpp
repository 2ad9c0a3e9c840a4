#include "net/transport/host_endpoint.hpp"

#include <algorithm>

namespace graft::host {

bool HostEndpoint::isReachable() const {
    const std::scoped_lock lock{mutex};
    return !relay || isRegistered;
}

void HostEndpoint::handleClear(const ClearPacket& packet, const Path& from, NetTime now) {
    if (const auto* knock = std::get_if<packets::Knock>(&packet)) {
        answer(*knock, from, now);
    }
    if (!isRelay(from.address) || from.slot) {
        return;
    }
    if (const auto* challenge = std::get_if<packets::Challenge>(&packet)) {
        cookie = challenge->cookie;
    } else if (const auto* refusal = std::get_if<packets::Refusal>(&packet);
               refusal != nullptr && refusal->echo == echoOf(checker.room())) {
        refused = refusal->reason;
    }
    isRegistered = isRegistered || std::holds_alternative<packets::Registered>(packet);
}

void HostEndpoint::answer(const packets::Knock& knock, const Path& from, NetTime now) {
    if (knock.protocol != netProtocol || !checker.isGenuine(knock)) {
        const auto reason = knock.protocol != netProtocol ? packets::Reason::otherProtocol
                                                          : packets::Reason::unknownGame;
        post(from, wire::encode(ClearPacket{packets::Refusal{reason, echoOf(knock.key)}}));
        return;
    }
    for (const auto& [id, known] : welcomes) {
        if (known.first == knock.key) {
            post(from, wire::encode(ClearPacket{known.second}));
            return;
        }
    }
    if (!makeRoom()) {
        return;
    }
    const auto hasLinkOfLastId = [&](const auto& entry) {
        return entry.first % firstSealedByte == lastId % firstSealedByte;
    };
    do {
        ++lastId;
    } while (std::ranges::any_of(links, hasLinkOfLastId));
    const auto link = static_cast<std::uint8_t>(lastId % firstSealedByte);
    if (const auto made = Handshake{secret}.answer(knock, link)) {
        links.emplace(lastId, Peer{from, made->second, MessageChannel{mostWaitingBytes}, now});
        welcomes[lastId] = {knock.key, made->first};
        post(from, wire::encode(ClearPacket{made->first}));
    }
}

// A knock may be a copy that an eavesdropper sends, so the oldest that led nowhere gives way.
bool HostEndpoint::makeRoom() {
    constexpr std::size_t mostLinks = 32;
    const auto unproven =
        std::ranges::find_if(links, [](const auto& entry) { return !entry.second.isProven; });
    if (links.size() >= mostLinks && unproven != links.end()) {
        links.erase(unproven);
    }
    std::erase_if(welcomes, [&](const auto& entry) { return !links.contains(entry.first); });
    return links.size() < mostLinks;
}

// It also keeps the way through the host's router open.
void HostEndpoint::pollClear(NetTime now) {
    if (relay && now - registeredAt >= std::chrono::milliseconds{isRegistered ? 1000 : 200}) {
        registeredAt = now;
        post({*relay}, wire::encode(ClearPacket{packets::Register{checker.room(), cookie}}));
    }
}

} // namespace graft::host
