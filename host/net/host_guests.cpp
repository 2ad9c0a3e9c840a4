#include "net/host_game.hpp"

#include "base/text.hpp"
#include "net/offer.hpp"
#include "net/transport/guest_endpoint.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

/// No guest's clock can be so far ahead of the confirmed tick.
constexpr std::uint64_t furthestAhead = 256;

// A guest sends these by the tick, or once for each mod.
bool isRoutine(const GuestMessage& message) {
    const auto* fetch = std::get_if<messages::Fetch>(&message);
    return std::holds_alternative<messages::Keys>(message) ||
           std::holds_alternative<messages::Check>(message) || (fetch != nullptr && fetch->plugin);
}

} // namespace

void HostGame::listenTo(Session& session, Guest& guest) {
    constexpr double mostRequests = 40;
    constexpr double requestsPerSecond = 10;
    // Its packets still come, but its game may hang.
    constexpr std::chrono::seconds longestStall{20};
    const NetTime time = NetClock::now();
    const Delivery delivery = endpoint.receive(guest.id, time);
    const std::chrono::duration<double> passed = time - std::exchange(guest.polledAt, time);
    guest.requestsLeft =
        std::min(guest.requestsLeft + passed.count() * requestsPerSecond, mostRequests);
    guest.roundTrip = delivery.roundTrip;
    guest.heardAt = guest.identity ? time - delivery.silence : guest.heardAt;
    try {
        for (const std::string& bytes : delivery.messages) {
            const GuestMessage message = decodeGuestMessage(bytes, confirmed);
            wire::Reader::require(guest.identity.has_value() !=
                                      std::holds_alternative<messages::Hello>(message) &&
                                  (isRoutine(message) || --guest.requestsLeft >= 0));
            if (!guest.isDismissed) {
                std::visit([&](const auto& held) { this->hear(session, guest, held); }, message);
            }
        }
        wire::Reader::require(!delivery.isBroken);
    } catch (const wire::Malformed&) {
        dismiss(guest, Reason::nonsense);
    }
    if (guest.unansweredWorlds == 0) {
        guest.keyed = std::max(
            guest.keyed, std::min<std::uint64_t>(delivery.settled, confirmed + furthestAhead));
    }
    const bool isHoldingUp =
        guest.isSeated && guest.keyed == settledTicks() && now.hasStalledFor(longestStall);
    if (time - guest.heardAt > longestSilence || isHoldingUp ||
        delivery.bytesUnsent > 2 * GuestEndpoint::largestMessage) {
        now.stalledSince.reset();
        dismiss(guest, Reason::dropped);
    }
}

void HostGame::hear(Session& session, Guest& guest, const messages::Hello& hello) {
    if (hello.version != GRAFT_VERSION) {
        dismiss(guest, Reason::otherVersion, GRAFT_VERSION);
        return;
    }
    // One whose game has crashed need not wait for its old seat to time out.
    for (auto& [id, other] : guests) {
        if (other.identity == hello.identity ||
            (other.identity && now.players.size() == PlayerSet::most &&
             NetClock::now() - other.heardAt > std::chrono::seconds{2})) {
            dismiss(other, Reason::dropped);
        }
    }
    guest.identity = hello.identity;
    seats.assign(guest.id, guest.localPlayers, hello.identity);
    if (seats.seatsOf(guest.id).size() == 0) {
        dismiss(guest, Reason::full);
        return;
    }
    rosterSentAt = {};
    updateRoster();
    sendOffer(session, guest);
    if (now.pausedBy) {
        send(guest, messages::Pause{now.pausedBy});
    }
}

void HostGame::sendOffer(Session& session, Guest& guest) {
    offer.level.reset();
    if (const LevelPtr& level = session.supervisor.level(); level && hasLevel) {
        offer.level = offerOf(*level, endpoint.isOnThisComputer(guest.id));
    }
    send(guest, offer);
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::Keys& change) {
    // They may have crossed with the host's word that the seat or the level is gone.
    if (!guest.isFollowing || guest.unansweredWorlds > 0 ||
        !seats.seatsOf(guest.id).has(change.player)) {
        return;
    }
    std::uint64_t& next = guest.nextKeyTicks.at(change.player);
    wire::Reader::require(change.tick >= std::max(next, guest.keyed) &&
                          change.tick < confirmed + furthestAhead);
    next = change.tick + 1;
    log.add(change);
    sendToFollowers(change, guest.id);
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::Pause& request) {
    const auto seat = static_cast<std::uint8_t>(std::countr_zero(seats.seatsOf(guest.id).bits));
    if (guest.isFollowing || !request.player) {
        setPause(request.player ? std::optional{seat} : std::nullopt);
    } else {
        send(guest, messages::Pause{now.pausedBy});
    }
}

void HostGame::setPause(std::optional<std::uint8_t> player) {
    now.pausedBy = player;
    for (auto& [id, guest] : guests) {
        if (guest.identity) {
            send(guest, messages::Pause{player});
        }
    }
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::LocalPlayers& local) {
    wire::Reader::require(local.players.has(0));
    guest.localPlayers = local.players;
    updateSeating(seats.assign(guest.id, local.players, guest.identity.value_or(0)));
}

void HostGame::hear(Session& session, Guest& guest, const messages::Fetch& fetch) {
    const LevelPtr& level = session.supervisor.level();
    if (fetch.offer != offer.serial) {
        return;
    }
    if (!fetch.plugin) {
        if (level && level->hash == fetch.levelHash) {
            send(guest, messages::Parcel{wire::encode(parcelOf(*level))});
        } else {
            sendOffer(session, guest);
        }
        return;
    }
    const std::uint32_t place = *fetch.plugin;
    wire::Reader::require(place < offer.plugins.size() && offer.plugins[place].isNeeded &&
                          !offer.plugins[place].isShipped && guest.fetched.insert(place).second);
    try {
        send(guest, messages::Parcel{archiveOf(*offeredPlugins[place])});
    } catch (const Error& error) {
        // The cause has a path of this computer in it.
        observer.notice(Severity::warning, error.what());
        dismiss(guest, Reason::tooLarge);
    }
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::Ready& ready) {
    guest.isReady = ready.offer == offer.serial;
    scriptsEnd = std::max(scriptsEnd, ready.scriptLength);
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::Away& /*away*/) {
    guest.isReady = false;
    guest.unansweredWorlds = 0;
    unseat(guest);
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::Following& /*following*/) {
    guest.unansweredWorlds = std::max(guest.unansweredWorlds - 1, 0);
}

void HostGame::hear(Session& session, Guest& guest, const messages::Check& check) {
    if (const auto own = hashes.find(check.tick);
        own != hashes.end() && guest.isFollowing && check.revision == revision && !check.isLast) {
        needsHealing = needsHealing || own->second != check.hash;
    }
    if (!check.isLast) {
        return;
    }
    if (guest.isFollowing && check.tick == confirmed && hasLevel) {
        if (messages::SharedWorld world = sharedWorld(session, guest); world.hash != check.hash) {
            world.goesOn = !world.start.snapshot.empty();
            world.isHealing = true;
            ++now.counts.desyncs;
            send(guest, world);
        }
    }
    dismiss(guest, Reason::finished);
}

void HostGame::hear(Session& session, Guest& guest, const messages::PluginFailed& failure) {
    Supervisor& supervisor = session.supervisor;
    const PluginPtr plugin = findPlugin(supervisor.connect().plugins(), failure.name);
    if (!plugin || !guest.isFollowing) {
        return;
    }
    // One guest's word must not take the hero or the ground from everybody.
    if (plugin->isShipped) {
        dismiss(guest, Reason::gameFailed);
        return;
    }
    PluginSet plugins = supervisor.pluginSet();
    plugins.mark(plugin, LoadState::quarantined,
                 fmt::format("it failed for player {}: {}",
                             std::countr_zero(seats.seatsOf(guest.id).bits) + 1,
                             printable(failure.reason, 300)));
    supervisor.replacePlugins(std::move(plugins), 0);
    if (hasLevel) {
        shareWorld(session, false);
    }
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::DesyncFound& found) {
    constexpr int mostShown = 5;
    if (desyncsShown++ < mostShown) {
        observer.notice(Severity::warning,
                        fmt::format("player {}: {}",
                                    std::countr_zero(seats.seatsOf(guest.id).bits) + 1,
                                    printable(found.difference, 500)));
    }
}

void HostGame::hear(Session& /*session*/, Guest& guest, const messages::Leave& /*leave*/) {
    dismiss(guest, Reason::finished);
}

// It keeps its seats for when it follows again.
void HostGame::unseat(Guest& guest) {
    guest.isFollowing = false;
    guest.isSeated = false;
    guest.nextKeyTicks = {};
    updateSeating(seats.seatsOf(guest.id));
}

void HostGame::dismiss(Guest& guest, Reason reason, std::string detail) {
    if (std::exchange(guest.isDismissed, true)) {
        return;
    }
    unseat(guest);
    guest.isReady = false;
    endpoint.send(guest.id,
                  encodeMessage(HostMessage{messages::Goodbye{reason, std::move(detail)}}));
    endpoint.close(guest.id, NetClock::now());
    if (now.pausedBy && seats.seatsOf(guest.id).has(*now.pausedBy)) {
        setPause(std::nullopt);
    }
    seats.assign(guest.id, {0}, 0);
}

} // namespace graft::host
