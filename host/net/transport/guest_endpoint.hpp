// The end that knocks. It does not know whether a host or a relay is at the address.
#pragma once

#include "net/transport/endpoint.hpp"

namespace graft::host {

class GuestEndpoint final : public Endpoint {
public:
    /// Of a mod, a level or a snapshot.
    static constexpr std::size_t largestMessage = std::size_t{64} << 20U;

    GuestEndpoint(const Secret& invited, const Address& hostAddress)
        : secret(invited), host(hostAddress), handshake(invited) {}

    /// Drops its link, and knocks again.
    void redial();

private:
    void handleClear(const ClearPacket& packet, const Path& from, NetTime now) override;
    void pollClear(NetTime now) override;

    Secret secret;
    Address host;
    Handshake handshake;
    bool isKnocking = true;
    Cookie cookie{};
    NetTime knockedAt{};
};

} // namespace graft::host
