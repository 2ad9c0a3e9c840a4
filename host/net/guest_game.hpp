// The side that follows a host. guest_lobby.cpp has all that comes before play.
#pragma once

#include "net/invitation.hpp"
#include "net/net_game.hpp"
#include "net/received_content.hpp"
#include "net/transport/guest_endpoint.hpp"

#include <deque>

namespace graft::host {

struct GuestOptions {
    Invitation invitation;
    Folders folders;
    /// If set, the player has agreed beforehand to fetch what is missing, and said whether to keep
    /// it.
    std::optional<bool> keepsUnasked{};
};

class GuestGame final : public NetGame {
public:
    /// It knocks at once, or throws an Error.
    GuestGame(GuestOptions joining, NetOptions chosen, Observer& listener);

    void pause(bool isPaused) override;
    void agree(bool keeps) override;

private:
    void receive(Session& session, const NetFrame& frame) override;
    void confirm(Session& session, const NetFrame& frame) override;
    [[nodiscard]] std::uint64_t settledTicks() const override { return settled; }
    void sendKeys(const messages::Keys& change) override { send(change); }
    void flush() override;
    void sayGoodbye(Session& session) override;

    // In guest_lobby.cpp.
    /// False while it has no link to the host.
    [[nodiscard]] bool connect(Session& session);
    void reconnect();
    void hear(Session& session, const messages::Goodbye& goodbye);
    void hear(Session& session, messages::Offer& offer);
    void hear(Session& session, const messages::Parcel& parcel);
    void hear(Session& session, messages::Roster& roster);
    void prepare(Session& session);
    void fetchNext();

    // In guest_game.cpp.
    void hear(Session& session, const messages::Keys& change);
    void hear(Session& session, const messages::Pause& request);
    void hear(Session& session, const messages::Seating& seating);
    void hear(Session& session, messages::SharedWorld& world);
    void hear(Session& session, const messages::NoLevel& none);
    void hear(Session& session, const messages::Over& over);
    void runUpTo(Session& session, std::uint64_t tick);
    void reportFaults(Session& session);
    void reportDesync(Session& session, const messages::SharedWorld& world);
    void followClock(std::optional<double> hostsClock);
    void sendCheck(Session& session, bool isLast);
    void send(const GuestMessage& message);

    GuestOptions guestOptions;
    NetTime silentSince = NetClock::now();
    Address hostAddress;
    GuestEndpoint endpoint;
    SocketThread socket;
    std::uint64_t identity;
    std::optional<PeerId> link;
    bool hasBeenIn = false;
    PlayerSet localPlayers;

    std::optional<ReceivedContent> content;
    std::optional<messages::OfferedLevel> wantedLevel;
    /// Places in the offer, and none for the level.
    std::deque<std::optional<std::uint32_t>> toFetch;
    bool keepsFetched = false;
    std::uint64_t parcelBytes = 0;
    /// The session's own, while doors are the host's to open.
    decltype(Session::findLevel) findLevel;

    std::uint64_t settled = 0;
    std::uint32_t revision = 0;
    std::vector<PluginPtr> hostsPlugins; ///< those that its world has loaded
    bool awaitsQuarantine = false;
    bool setsClock = false;
    double clockError = 0; ///< in ticks behind the host
    std::optional<std::uint64_t> endTick;
    bool hasSentLastCheck = false;
};

} // namespace graft::host
