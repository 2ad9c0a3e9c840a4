#include "net/guest_game.hpp"

#include "base/text.hpp"
#include "media/text/translations.hpp"
#include "report/desync_report.hpp"

#include <cmath>

namespace graft::host {
namespace {

/// A guest who is further behind than this has missed more than a host keeps for it.
constexpr std::uint64_t furthestBehind = 60 * GRAFT_TICKS_PER_SECOND;

} // namespace

GuestGame::GuestGame(GuestOptions joining, NetOptions chosen, Observer& listener)
    : NetGame(std::move(chosen), listener), guestOptions(std::move(joining)),
      hostAddress(resolve(guestOptions.invitation.address)),
      endpoint(guestOptions.invitation.secret, hostAddress),
      // For a host on this computer, nothing from outside need reach it.
      socket(hostAddress.isLoopback() ? Address{hostAddress.ip, hostAddress.isV6, 0}
                                      : Address::anyLike(hostAddress),
             endpoint),
      identity(wire::Reader{wire::encode(makeSecret())}.next<std::uint64_t>()) {}

void GuestGame::receive(Session& session, const NetFrame& frame) {
    if (!connect(session)) {
        return;
    }
    const NetTime time = NetClock::now();
    const Delivery delivery = endpoint.receive(*link, time);
    silentSince = hasBeenIn ? time - delivery.silence : silentSince;
    for (const std::string& bytes : delivery.messages) {
        if (now.isOver() || !link) {
            return;
        }
        HostMessage message = decodeHostMessage(bytes, std::max(settled, confirmed));
        std::visit([&](auto& held) { this->hear(session, held); }, message);
    }
    if (now.isOver() || !link) {
        return;
    }
    wire::Reader::require(!delivery.isBroken);
    now.fetchedBytes = parcelBytes + delivery.bytesOfNext;
    if (std::exchange(localPlayers, frame.localPlayers) != frame.localPlayers) {
        send(messages::LocalPlayers{localPlayers});
    }
    if (now.phase == NetStatus::Phase::playing) {
        settled = std::max<std::uint64_t>(settled, delivery.settled);
        followClock(delivery.clock);
    }
    if (delivery.silence > longestSilence && hasSentLastCheck) {
        hear(session, messages::Goodbye{});
    } else if (delivery.silence > longestSilence) {
        reconnect();
    }
}

// A change of speed of 2% cannot be seen, and the picture is drawn between two ticks anyway.
void GuestGame::followClock(std::optional<double> hostsClock) {
    constexpr double farBehind = 12;
    now.speed = 1;
    if (!hostsClock || now.pausedBy) {
        clockError = 0;
        return;
    }
    // The host's clock stops when it waits for somebody, and this estimate of it does not.
    const double aim = std::min(*hostsClock, static_cast<double>(settled + mostPredicted));
    const double error = aim - static_cast<double>(present + 1);
    if (error > (std::exchange(setsClock, false) ? 1 : farBehind)) {
        const std::uint64_t furthest = std::min(lastTick(), confirmed + furthestBehind);
        present = std::max(present, std::min(static_cast<std::uint64_t>(aim) - 1, furthest));
        clockError = 0;
        return;
    }
    clockError += (error - clockError) / 16;
    if (const double gap = std::abs(clockError); gap > 0.6) {
        now.speed += std::copysign(gap > 4 ? 0.1 : 0.02, clockError);
    }
}

void GuestGame::confirm(Session& session, const NetFrame& /*frame*/) {
    constexpr std::uint64_t mostAtOnce = 2 * GRAFT_TICKS_PER_SECOND;
    const std::uint64_t last = std::min(lastTick(), endTick.value_or(lastTick()));
    if (endTick) {
        present = std::max(present, last);
    }
    runUpTo(session, std::min({settled, present, last, confirmed + mostAtOnce}));
    if (confirmed >= last && !std::exchange(hasSentLastCheck, true)) {
        sendCheck(session, true);
    }
}

void GuestGame::runUpTo(Session& session, std::uint64_t tick) {
    while (confirmed < tick) {
        const std::uint64_t before = session.revision();
        runConfirmedTick(session);
        if (confirmed % checkInterval == 0 && !awaitsQuarantine) {
            sendCheck(session, false);
        }
        session.supervisor.connect(); // which finishes a recovery
        if (session.revision() != before) {
            reportFaults(session);
        }
    }
    present = std::max(present, confirmed);
}

// This world has left the plugin out already, so it differs until the host has done the same.
void GuestGame::reportFaults(Session& session) {
    for (const PluginStatus& entry : session.supervisor.pluginSet().statuses()) {
        if (entry.status == LoadState::quarantined && std::erase(hostsPlugins, entry.file) > 0) {
            send(messages::PluginFailed{entry.name(), entry.reason});
            awaitsQuarantine = true;
        }
    }
}

void GuestGame::sendCheck(Session& session, bool isLast) {
    send(messages::Check{confirmed, revision, session.supervisor.query(requests::Hash{}).value,
                         isLast});
}

void GuestGame::hear(Session& /*session*/, const messages::Keys& change) {
    if (now.phase == NetStatus::Phase::playing) {
        log.add(change);
    }
}

void GuestGame::hear(Session& /*session*/, const messages::Seating& seating) {
    if (now.phase == NetStatus::Phase::playing) {
        log.add(seating);
    }
}

void GuestGame::hear(Session& /*session*/, const messages::Pause& request) {
    wire::Reader::require(request.player.value_or(0) < PlayerSet::most);
    now.pausedBy = request.player;
}

void GuestGame::hear(Session& session, messages::SharedWorld& world) {
    using Phase = NetStatus::Phase;
    const bool isFollowing = now.phase == Phase::playing && !world.log;
    if (!isFollowing && !(world.log && now.phase == Phase::lobby)) {
        return; // it has crossed with this one's word that it is away
    }
    if (isFollowing) {
        wire::Reader::require(world.tick >= confirmed && world.tick <= confirmed + furthestBehind);
        settled = std::max(settled, world.tick);
        runUpTo(session, std::min(world.tick, lastTick()));
        predict();
    }
    if (world.tick > lastTick()) {
        if (!isFollowing) {
            throw Error{tr("The game is past its last tick already.")};
        }
        return;
    }
    const LevelPtr level = content->findLevel(world.level);
    if (!level) {
        send(messages::Away{});
        wantedLevel = world.level;
        prepare(session);
        return;
    }
    Supervisor& supervisor = session.supervisor;
    const bool goesOn = isFollowing && world.goesOn && !world.start.snapshot.empty() &&
                        level == supervisor.level() && world.levelTick == supervisor.tick();
    if (goesOn && world.isHealing && !awaitsQuarantine) {
        reportDesync(session, world);
    }
    session.borrow();
    if (session.findLevel) {
        findLevel = std::exchange(session.findLevel, nullptr);
    }
    world.start.keepsPlayer = false;
    PluginSet plugins = content->pluginSet(world.setAside);
    hostsPlugins = plugins.loadPlan().loadOrder;
    session.adopt(level, world.start, std::move(plugins), goesOn, world.tick);
    confirmed = world.tick;
    revision = world.revision;
    awaitsQuarantine = false;
    if (world.log) {
        log = InputLog{content->offer().actions};
        log.add(*world.log);
        present = settled = confirmed;
        setsClock = true;
        send(messages::Following{});
    }
    now.phase = Phase::playing;
    log.startAt(confirmed, supervisor.players());
    showAfresh(session, goesOn);
    reportFaults(session);
    for (const PluginStatus& entry : supervisor.pluginSet().loadPlan().all) {
        if (entry.status == LoadState::refused && !awaitsQuarantine) {
            throw Error{tr("The host's mod '{name}' cannot be used here: {cause}",
                           {{"name", entry.name()}, {"cause", entry.reason}})};
        }
    }
}

void GuestGame::reportDesync(Session& session, const messages::SharedWorld& world) {
    constexpr std::uint64_t mostReports = 5;
    if (session.supervisor.query(requests::Hash{}).value == world.hash ||
        ++now.counts.desyncs > mostReports) {
        return;
    }
    const std::string text =
        fileDesyncReport(session.supervisor, world.start.snapshot, guestOptions.folders.state);
    observer.notice(Severity::warning, text);
    send(messages::DesyncFound{text.substr(0, text.find('\n'))});
}

void GuestGame::hear(Session& /*session*/, const messages::NoLevel& /*none*/) {
    if (now.phase == NetStatus::Phase::playing) {
        now.phase = NetStatus::Phase::lobby;
    }
}

void GuestGame::hear(Session& /*session*/, const messages::Over& over) {
    if (now.phase == NetStatus::Phase::playing) {
        wire::Reader::require(over.tick >= confirmed && over.tick <= confirmed + furthestBehind);
        endTick = over.tick;
        settled = std::max(settled, over.tick);
    }
}

void GuestGame::pause(bool isPaused) {
    const auto own = std::ranges::find_if(
        now.players, [](const messages::RosterEntry& entry) { return entry.local == 0; });
    if (own != now.players.end()) {
        now.pausedBy = isPaused ? std::optional{own->player} : std::nullopt;
        send(messages::Pause{now.pausedBy});
    }
}

void GuestGame::flush() {
    socket.flush({static_cast<std::uint32_t>(keyed), static_cast<std::uint32_t>(present)});
    now.counts.bytesSent = endpoint.bytesSent();
}

void GuestGame::sayGoodbye(Session& session) {
    if (!hasSentLastCheck) {
        send(messages::Leave{});
    }
    if (findLevel) {
        session.findLevel = std::exchange(findLevel, nullptr);
    }
}

void GuestGame::send(const GuestMessage& message) {
    if (link) {
        endpoint.send(*link, encodeMessage(message));
    }
}

} // namespace graft::host
