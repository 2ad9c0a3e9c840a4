// The side that orders keys, joins and quarantines, and whose world is right by definition.
// host_guests.cpp has what each guest says, and host_game.cpp the world that all of them follow.
#pragma once

#include "net/invitation.hpp"
#include "net/net_game.hpp"
#include "net/seat_table.hpp"
#include "net/transport/host_endpoint.hpp"

namespace graft::host {

struct HostOptions {
    /// With none, it is the usual port on every address, or with a relay any port.
    std::string listen{};
    std::string relay{};
    std::uint64_t awaitedPlayers = 1; ///< before the first level begins
    /// The game ends at the goal, or when every player's script has.
    bool endsWithScripts = false;
    /// Called once, when guests can reach it. It may throw an Error.
    std::function<void(const std::string& invitation)> onListening{};
};

class HostGame final : public NetGame {
public:
    /// It listens at once, or throws an Error.
    HostGame(HostOptions hosting, NetOptions chosen, Observer& listener);

    void pause(bool isPaused) override;

private:
    using Reason = messages::Goodbye::Reason;

    struct Guest {
        PeerId id = 0;
        std::optional<std::uint64_t> identity{}; ///< once it has said hello
        PlayerSet localPlayers{};
        bool isReady = false;
        bool isFollowing = false; ///< it has the world, and is told of all that happens in it
        bool isSeated = false;
        bool isDismissed = false;
        int unansweredWorlds = 0; ///< its keys count again once it has answered them all
        std::uint64_t keyed = 0;
        std::array<std::uint64_t, PlayerSet::most> nextKeyTicks{};
        std::set<std::uint32_t> fetched{};
        double requestsLeft = 0; ///< of those that cost the host some work
        NetTime heardAt{};
        NetTime polledAt{};
        NetClock::duration roundTrip{};
    };

    void receive(Session& session, const NetFrame& frame) override;
    void confirm(Session& session, const NetFrame& frame) override;
    [[nodiscard]] std::uint64_t settledTicks() const override;
    void sendKeys(const messages::Keys& change) override;
    void flush() override;
    void sayGoodbye(Session& session) override;

    // In host_game.cpp.
    void checkReachable();
    void followPlace(Session& session, NetFrame::Place place);
    void renewOffer(Session& session);
    void shareWorld(Session& session, bool isHealing);
    [[nodiscard]] messages::SharedWorld sharedWorld(Session& session, const Guest& guest) const;
    void letIn(Session& session, Guest& guest);
    void updateSeating(PlayerSet cleared);
    void updateRoster();
    void heal(Session& session);
    void checkForEnd(Session& session);
    [[nodiscard]] bool isAtEnd(const Session& session) const;
    void send(Guest& guest, const HostMessage& message);
    void sendToFollowers(const HostMessage& message, PeerId except = SeatTable::host);

    // In host_guests.cpp. Each `hear` throws wire::Malformed for what no guest would say.
    void listenTo(Session& session, Guest& guest);
    void hear(Session& session, Guest& guest, const messages::Hello& hello);
    void hear(Session& session, Guest& guest, const messages::Keys& change);
    void hear(Session& session, Guest& guest, const messages::Pause& request);
    void hear(Session& session, Guest& guest, const messages::LocalPlayers& local);
    void hear(Session& session, Guest& guest, const messages::Fetch& fetch);
    void hear(Session& session, Guest& guest, const messages::Ready& ready);
    void hear(Session& session, Guest& guest, const messages::Away& away);
    static void hear(Session& session, Guest& guest, const messages::Following& following);
    void hear(Session& session, Guest& guest, const messages::Check& check);
    void hear(Session& session, Guest& guest, const messages::PluginFailed& failure);
    void hear(Session& session, Guest& guest, const messages::DesyncFound& found);
    void hear(Session& session, Guest& guest, const messages::Leave& leave);
    void sendOffer(Session& session, Guest& guest);
    void setPause(std::optional<std::uint8_t> player);
    void unseat(Guest& guest);
    void dismiss(Guest& guest, Reason reason, std::string detail = {});

    HostOptions hostOptions;
    NetTime startedAt = NetClock::now();
    Invitation invitation{{}, makeSecret()};
    std::optional<Address> relay;
    HostEndpoint endpoint;
    SocketThread socket;

    std::map<PeerId, Guest> guests;
    SeatTable seats;
    NetTime rosterSentAt{};
    messages::Offer offer;
    std::vector<PluginPtr> offeredPlugins;

    bool hasLevel = false;             ///< that its player is in
    std::uint64_t sessionRevision = 0; ///< as the guests have it
    std::uint32_t revision = 0;
    LevelPtr sharedLevel;
    std::uint64_t levelStart = 0; ///< the game's tick, less the level's
    std::map<std::uint64_t, std::uint64_t> hashes;
    bool needsHealing = false;
    std::optional<std::uint64_t> healedAt;
    int desyncsShown = 0;
    std::uint64_t scriptsEnd = 0;
    std::optional<NetTime> endedAt;
};

} // namespace graft::host
