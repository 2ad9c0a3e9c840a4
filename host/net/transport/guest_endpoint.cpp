#include "net/transport/guest_endpoint.hpp"

namespace graft::host {

void GuestEndpoint::redial() {
    const std::scoped_lock lock{mutex};
    links.clear();
    handshake = Handshake{secret};
    isKnocking = true;
    refused.reset();
}

void GuestEndpoint::handleClear(const ClearPacket& packet, const Path& from, NetTime now) {
    constexpr std::size_t roomForShortMessages = std::size_t{1} << 20U;
    if (!isKnocking) {
        return;
    }
    if (const auto* welcome = std::get_if<packets::Welcome>(&packet)) {
        if (const std::optional<Cipher> cipher = handshake.finish(*welcome)) {
            links.emplace(++lastId, Peer{{host},
                                         *cipher,
                                         MessageChannel{largestMessage + roomForShortMessages},
                                         now,
                                         true});
            isKnocking = false;
        }
    } else if (const auto* challenge = std::get_if<packets::Challenge>(&packet);
               challenge != nullptr && from.address == host) {
        cookie = challenge->cookie;
    } else if (const auto* refusal = std::get_if<packets::Refusal>(&packet);
               refusal != nullptr && refusal->echo == echoOf(handshake.knock().key)) {
        refused = refusal->reason;
    }
}

void GuestEndpoint::pollClear(NetTime now) {
    if (isKnocking && now - knockedAt >= std::chrono::milliseconds{150}) {
        knockedAt = now;
        packets::Knock knock = handshake.knock();
        knock.cookie = cookie;
        post({host}, wire::encode(ClearPacket{knock}));
    }
}

} // namespace graft::host
