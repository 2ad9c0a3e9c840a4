// The end that answers knocks, at its own address or through a relay.
#pragma once

#include "net/transport/endpoint.hpp"

namespace graft::host {

class HostEndpoint final : public Endpoint {
public:
    /// A guest says little, so no more than this may wait to be taken.
    static constexpr std::size_t mostWaitingBytes = std::size_t{1} << 20U;

    HostEndpoint(const Secret& invited, const std::optional<Address>& relayAddress)
        : secret(invited), checker(invited), relay(relayAddress) {}

    /// True unless it is still waiting for its relay to answer.
    [[nodiscard]] bool isReachable() const;

private:
    [[nodiscard]] bool isRelay(const Address& address) const override { return relay == address; }
    void handleClear(const ClearPacket& packet, const Path& from, NetTime now) override;
    void pollClear(NetTime now) override;
    void answer(const packets::Knock& knock, const Path& from, NetTime now);
    [[nodiscard]] bool makeRoom();

    Secret secret;
    Handshake checker;
    /// What each link was answered with, since the answer may get lost.
    std::map<PeerId, std::pair<ExchangeKey, packets::Welcome>> welcomes;

    std::optional<Address> relay;
    Cookie cookie{};
    NetTime registeredAt{};
    bool isRegistered = false;
};

} // namespace graft::host
