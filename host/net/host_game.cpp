#include "net/host_game.hpp"

#include "media/text/translations.hpp"
#include "net/offer.hpp"
#include "net/transport/guest_endpoint.hpp"

namespace graft::host {
namespace {

Address listeningAddress(const HostOptions& options, const std::optional<Address>& relay) {
    if (!options.listen.empty()) {
        return resolve(options.listen);
    }
    return relay ? Address::anyLike(*relay) : Address{.port = defaultPort};
}

} // namespace

HostGame::HostGame(HostOptions hosting, NetOptions chosen, Observer& listener)
    : NetGame(std::move(chosen), listener), hostOptions(std::move(hosting)),
      relay(hostOptions.relay.empty() ? std::nullopt : std::optional{resolve(hostOptions.relay)}),
      endpoint(invitation.secret, relay), socket(listeningAddress(hostOptions, relay), endpoint),
      scriptsEnd(options.script ? options.script->length() : 0) {
    const Address& own = socket.address();
    invitation.address =
        relay ? hostOptions.relay : (own.isAny() ? outwardAddress(own) : own).text();
    now.isHost = true;
}

void HostGame::receive(Session& session, const NetFrame& frame) {
    checkReachable();
    if (now.phase == NetStatus::Phase::connecting) {
        return;
    }
    renewOffer(session);
    updateSeating(seats.assign(SeatTable::host, frame.localPlayers, 0));
    followPlace(session, frame.place);
    for (const PeerId id : endpoint.peers()) {
        guests.try_emplace(id, Guest{.id = id, .heardAt = NetClock::now()});
    }
    for (auto& [id, guest] : guests) {
        listenTo(session, guest);
    }
    std::erase_if(guests, [](const auto& entry) { return entry.second.isDismissed; });
    followPlace(session, frame.place);
    updateSeating({0});
    updateRoster();
}

void HostGame::checkReachable() {
    constexpr std::chrono::seconds patience{8};
    if (now.phase != NetStatus::Phase::connecting) {
        return;
    }
    if (endpoint.isReachable()) {
        now.phase = NetStatus::Phase::lobby;
        now.invitation = invitation.text();
        if (hostOptions.onListening) {
            hostOptions.onListening(now.invitation);
        }
    } else if (endpoint.refusal()) {
        throw Error{tr("The relay has no room for another game.")};
    } else if (NetClock::now() - startedAt > patience) {
        throw Error{
            tr("The relay at {address} does not answer.", {{"address", hostOptions.relay}})};
    }
}

// Guests who have made ready for other plugins must do so again.
void HostGame::renewOffer(Session& session) {
    const Connection& world = session.supervisor.connect();
    const auto isOffered = [&](const PluginPtr& plugin) {
        return std::ranges::count(offeredPlugins, plugin) > 0;
    };
    // In a level, one that is taken out is only set aside.
    if (offer.serial > 0 &&
        (now.phase == NetStatus::Phase::playing ? std::ranges::all_of(world.plugins(), isOffered)
                                                : world.plugins() == offeredPlugins)) {
        return;
    }
    const std::uint32_t serial = offer.serial + 1;
    offer = offerOf(world);
    offer.serial = serial;
    offeredPlugins = world.plugins();
    log = InputLog{offer.actions};
    log.startAt(confirmed, session.supervisor.players());
    checkScript();
    for (auto& [id, guest] : guests) {
        guest.isFollowing = false;
    }
    for (auto& [id, guest] : guests) {
        unseat(guest);
        guest.isReady = false;
        guest.fetched.clear();
        if (guest.identity) {
            sendOffer(session, guest);
        }
    }
}

void HostGame::followPlace(Session& session, NetFrame::Place place) {
    using Phase = NetStatus::Phase;
    hasLevel = place == NetFrame::Place::inPlay && session.supervisor.level();
    if (now.phase == Phase::playing && !hasLevel && place != NetFrame::Place::onTheWay) {
        sendToFollowers(messages::NoLevel{});
        for (auto& [id, guest] : guests) {
            unseat(guest);
        }
        setPause(std::nullopt);
        now.phase = Phase::lobby;
        session.isShared = false;
    }
    if (!hasLevel) {
        return;
    }
    std::uint64_t ready = static_cast<std::uint64_t>(seats.seatsOf(SeatTable::host).size());
    for (const auto& [id, guest] : guests) {
        ready += guest.isReady ? static_cast<std::uint64_t>(seats.seatsOf(id).size()) : 0;
    }
    const bool begins = now.phase == Phase::lobby && ready >= hostOptions.awaitedPlayers;
    if (begins) {
        hostOptions.awaitedPlayers = 1;
        present = confirmed;
        sharedLevel.reset();
        session.isShared = true;
    }
    if (begins || (now.phase == Phase::playing && session.revision() != sessionRevision)) {
        shareWorld(session, false);
        now.phase = Phase::playing;
    }
    updateRoster();
    for (auto& [id, guest] : guests) {
        if (now.phase == Phase::playing && guest.isReady && !guest.isFollowing && !endedAt) {
            letIn(session, guest);
            // One who comes in later is seated once it has caught up, so that nobody waits for it.
            guest.isSeated = begins && guest.isFollowing;
        }
    }
}

void HostGame::shareWorld(Session& session, bool isHealing) {
    Supervisor& supervisor = session.supervisor;
    predict();
    renewOffer(session);
    const bool isSameLevel = std::exchange(sharedLevel, supervisor.level()) == supervisor.level();
    const bool goesOn =
        std::exchange(levelStart, confirmed - supervisor.tick()) == confirmed - supervisor.tick() &&
        isSameLevel && !session.freshStart();
    ++revision;
    hashes.clear();
    needsHealing = false;
    for (auto& [id, guest] : guests) {
        if (guest.isFollowing) {
            messages::SharedWorld world = sharedWorld(session, guest);
            world.goesOn = goesOn;
            world.isHealing = isHealing;
            send(guest, world);
        }
    }
    log.startAt(confirmed, supervisor.players());
    showAfresh(session, goesOn);
    sessionRevision = session.revision();
}

messages::SharedWorld HostGame::sharedWorld(Session& session, const Guest& guest) const {
    Supervisor& supervisor = session.supervisor;
    Reply reply = supervisor.queryAll({requests::TakeSnapshot{}, requests::Hash{}});
    messages::SharedWorld world{
        .tick = confirmed,
        .revision = revision,
        .level = offerOf(*supervisor.level(), endpoint.isOnThisComputer(guest.id)),
        .start = session.freshStart().value_or(
            StartState{reply.take<requests::TakeSnapshot>().bytes,
                       session.startOf(*supervisor.level(), false).seed,
                       {}}),
        .levelTick = supervisor.tick(),
        .hash = reply.take<requests::Hash>().value};
    world.start.settings = supervisor.settingValues();
    const LoadPlan plan = supervisor.pluginSet().loadPlan();
    for (const PluginPtr& plugin : offeredPlugins) {
        if (std::ranges::count(plan.loadOrder, plugin) == 0) {
            const auto entry = std::ranges::find(plan.all, plugin, &PluginStatus::file);
            const bool isFaulty =
                entry != plan.all.end() && entry->status == LoadState::quarantined;
            world.setAside.push_back({plugin->manifest.name, isFaulty ? entry->reason : ""});
        }
    }
    return world;
}

void HostGame::letIn(Session& session, Guest& guest) {
    messages::SharedWorld world = sharedWorld(session, guest);
    world.log = log.contents();
    guest.isFollowing = true;
    ++guest.unansweredWorlds;
    guest.keyed = std::max(guest.keyed, confirmed);
    send(guest, world);
}

void HostGame::updateSeating(PlayerSet cleared) {
    messages::Seating seating{confirmed, seats.seatsOf(SeatTable::host), cleared};
    seating.seated.set(0, true);
    for (auto& [id, guest] : guests) {
        guest.isSeated = guest.isSeated || (guest.isFollowing && guest.unansweredWorlds == 0 &&
                                            guest.keyed >= present && !endedAt);
        if (guest.isSeated) {
            seating.seated.bits |= seats.seatsOf(id).bits;
        }
    }
    if (seating.seated != log.seatedAt(confirmed) || cleared.size() > 0) {
        log.add(seating);
        sendToFollowers(seating);
    }
}

void HostGame::updateRoster() {
    const auto rosterFor = [&](PeerId reader) {
        messages::Roster roster;
        for (std::uint8_t seat = 0; seat < PlayerSet::most; ++seat) {
            const std::optional<SeatTable::Holder>& holder = seats.holderOf(seat);
            if (!holder) {
                continue;
            }
            messages::RosterEntry& entry = roster.players.emplace_back(messages::RosterEntry{
                seat, holder->peer == reader ? std::optional{holder->local} : std::nullopt, true});
            if (const auto guest = guests.find(holder->peer); guest != guests.end()) {
                entry.isReady = guest->second.isReady;
                entry.ping = static_cast<std::uint16_t>(guest->second.roundTrip /
                                                        std::chrono::milliseconds{1});
            }
        }
        return roster;
    };
    const auto isSameButForPing = [](const messages::RosterEntry& a, messages::RosterEntry b) {
        b.ping = a.ping;
        return a == b;
    };
    messages::Roster own = rosterFor(SeatTable::host);
    if (std::ranges::equal(own.players, now.players, isSameButForPing) &&
        NetClock::now() - rosterSentAt < std::chrono::seconds{2}) {
        return;
    }
    rosterSentAt = NetClock::now();
    setRoster(std::move(own.players));
    for (auto& [id, guest] : guests) {
        if (guest.identity) {
            send(guest, rosterFor(id));
        }
    }
}

std::uint64_t HostGame::settledTicks() const {
    std::uint64_t ticks = keyed;
    for (const auto& [id, guest] : guests) {
        ticks = guest.isSeated ? std::min(ticks, guest.keyed) : ticks;
    }
    return ticks;
}

void HostGame::confirm(Session& session, const NetFrame& frame) {
    constexpr std::size_t mostHashes = 64;
    const auto mayGoOn = [&] {
        return now.phase == NetStatus::Phase::playing && !isAtEnd(session) &&
               (options.tickLimit || !session.supervisor.isFinished());
    };
    if (frame.place != NetFrame::Place::inPlay) {
        return;
    }
    while (confirmed < std::min(settledTicks(), present) && mayGoOn()) {
        runConfirmedTick(session);
        if (confirmed % checkInterval == 0) {
            hashes[confirmed] = session.supervisor.query(requests::Hash{}).value;
        }
        if (hashes.size() > mostHashes) {
            hashes.erase(hashes.begin());
        }
        session.supervisor.connect(); // which finishes a recovery
        if (session.revision() != sessionRevision) {
            shareWorld(session, false);
        }
    }
    heal(session);
    checkForEnd(session);
}

// The host starts again from the snapshot too, so that whatever a plugin keeps outside it is alike
// on every computer.
void HostGame::heal(Session& session) {
    constexpr std::uint64_t shortestGap = 2 * GRAFT_TICKS_PER_SECOND;
    if (!needsHealing || (healedAt && confirmed < *healedAt + shortestGap) || endedAt) {
        return;
    }
    healedAt = confirmed;
    ++now.counts.desyncs;
    Supervisor& supervisor = session.supervisor;
    const std::string snapshot = supervisor.query(requests::TakeSnapshot{}).bytes;
    supervisor.replacePlugins(supervisor.pluginSet(), 0, snapshot);
    shareWorld(session, true);
}

bool HostGame::isAtEnd(const Session& session) const {
    return endedAt || confirmed >= lastTick() ||
           (hostOptions.endsWithScripts &&
            (confirmed >= scriptsEnd || session.supervisor.isFinished()));
}

// It stays until each guest has checked its last hash.
void HostGame::checkForEnd(Session& session) {
    if (!endedAt && isAtEnd(session)) {
        endedAt = NetClock::now();
        sendToFollowers(messages::Over{confirmed});
    }
    const auto isFollowing = [](const auto& entry) { return entry.second.isFollowing; };
    if (endedAt && (std::ranges::none_of(guests, isFollowing) ||
                    NetClock::now() - *endedAt > 4 * longestSilence)) {
        end(session, NetStatus::Phase::complete);
    }
}

void HostGame::sendKeys(const messages::Keys& change) {
    sendToFollowers(change);
}

void HostGame::flush() {
    socket.flush({static_cast<std::uint32_t>(confirmed), static_cast<std::uint32_t>(present)});
    now.counts.bytesSent = endpoint.bytesSent();
}

void HostGame::sayGoodbye(Session& session) {
    for (auto& [id, guest] : guests) {
        guest.isFollowing = false;
    }
    for (auto& [id, guest] : guests) {
        dismiss(guest, Reason::hostLeft);
    }
    session.isShared = false;
}

void HostGame::pause(bool isPaused) {
    setPause(isPaused ? std::optional<std::uint8_t>{0} : std::nullopt);
}

void HostGame::send(Guest& guest, const HostMessage& message) {
    if (const std::string bytes = encodeMessage(message);
        bytes.size() <= GuestEndpoint::largestMessage) {
        endpoint.send(guest.id, bytes);
    } else {
        dismiss(guest, Reason::tooLarge);
    }
}

void HostGame::sendToFollowers(const HostMessage& message, PeerId except) {
    const std::string bytes = encodeMessage(message);
    for (const auto& [id, guest] : guests) {
        if (guest.isFollowing && id != except) {
            endpoint.send(id, bytes);
        }
    }
}

} // namespace graft::host
