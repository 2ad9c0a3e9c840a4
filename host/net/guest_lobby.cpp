#include "net/guest_game.hpp"

#include "base/text.hpp"
#include "catalog/descriptions.hpp"
#include "media/text/translations.hpp"

namespace graft::host {
namespace {

std::string refusalText(packets::Reason reason) {
    switch (reason) {
    case packets::Reason::otherProtocol:
        return tr("The host has another version of Graft. You both need the same one.");
    case packets::Reason::relayFull:
        return tr("The game is full.");
    default:
        return tr("The invitation is wrong, or its game is over. Ask the host for a new one.");
    }
}

std::string goodbyeText(const messages::Goodbye& goodbye) {
    using Reason = messages::Goodbye::Reason;
    switch (goodbye.reason) {
    case Reason::full:
        return tr("The game is full.");
    case Reason::otherVersion:
        return tr("The host has version {theirs} of Graft, and you have {ours}. You both need the "
                  "same one.",
                  {{"theirs", printable(goodbye.detail, 20)}, {"ours", GRAFT_VERSION}});
    case Reason::nonsense:
        return tr("The host could not make sense of what your game sent.");
    case Reason::gameFailed:
        return tr("A part of the game itself has failed on your computer.");
    case Reason::tooLarge:
        return tr("The host's mods and levels are too large to send.");
    default:
        return tr("The host has left.");
    }
}

std::string lineFor(const messages::OfferedPlugin& mod) {
    const std::vector<Placeholder> facts{
        {"name", mod.name}, {"version", printable(mod.version, 20)}, {"size", sizeText(mod.size)}};
    return mod.hasLibrary ? tr("the mod {name} {version}, with code ({size})", facts)
                          : tr("the mod {name} {version} ({size})", facts);
}

} // namespace

bool GuestGame::connect(Session& session) {
    // A first knock must have its answer within 10 s. A drop may take longer to mend.
    const std::chrono::seconds patience{hasBeenIn ? 15 : 8};
    if (link) {
        return true;
    }
    if (const std::vector<PeerId> peers = endpoint.peers(); !peers.empty()) {
        link = peers.front();
        send(messages::Hello{GRAFT_VERSION, identity});
        localPlayers = {};
        return true;
    }
    const std::optional<packets::Reason> refusal = endpoint.refusal();
    if (!refusal && NetClock::now() - silentSince <= patience) {
        return false;
    }
    if (hasBeenIn) {
        end(session, NetStatus::Phase::hostGone, tr("The host has gone."));
        return false;
    }
    throw Error{refusal ? refusalText(*refusal)
                        : tr("The host at {address} does not answer. It may need a relay.",
                             {{"address", printable(guestOptions.invitation.address, 100)}})};
}

void GuestGame::reconnect() {
    if (hasBeenIn) {
        observer.notice(Severity::warning, tr("the host is lost; trying to reach it again"));
    }
    link.reset();
    endpoint.redial();
    now.phase = NetStatus::Phase::connecting;
    now.pausedBy.reset();
    now.players.clear();
}

void GuestGame::hear(Session& session, const messages::Goodbye& goodbye) {
    using Reason = messages::Goodbye::Reason;
    const bool isHostGone = goodbye.reason <= Reason::hostLeft;
    if (isHostGone && hasSentLastCheck) {
        end(session,
            confirmed == lastTick() || !options.tickLimit ? NetStatus::Phase::complete
                                                          : NetStatus::Phase::hostGone,
            goodbyeText(goodbye));
    } else if (goodbye.reason == Reason::dropped) {
        reconnect();
    } else {
        end(session, isHostGone ? NetStatus::Phase::hostGone : NetStatus::Phase::failed,
            goodbyeText(goodbye));
    }
}

void GuestGame::hear(Session& session, messages::Offer& offer) {
    if (!content) {
        std::vector<PluginPtr> own;
        for (const PluginStatus& entry : session.supervisor.pluginSet().statuses()) {
            own.push_back(entry.file);
        }
        content.emplace(std::move(own), guestOptions.folders, hostAddress.isLoopback());
    }
    hasBeenIn = true;
    wantedLevel = offer.level;
    content->setOffer(std::move(offer));
    log = InputLog{content->offer().actions};
    checkScript();
    prepare(session);
}

void GuestGame::prepare(Session& session) {
    toFetch.clear();
    now.missing.clear();
    bool bringsLevel = false;
    for (const std::uint32_t place : content->missingPlugins()) {
        const messages::OfferedPlugin& mod = content->offer().plugins[place];
        if (mod.isShipped) {
            throw Error{refusalText(packets::Reason::otherProtocol)};
        }
        // Whether or not the player trusts the mods that they have chosen themselves.
        if (mod.hasLibrary && (session.supervisor.settings().link.inProcess ||
                               !session.supervisor.connect().declared().sandboxGap.empty())) {
            throw Error{tr("The host's mod '{name}' has code, and the sandbox cannot be proven "
                           "here. To join, install that mod yourself.",
                           {{"name", mod.name}})};
        }
        bringsLevel =
            bringsLevel || (wantedLevel && wantedLevel->location.starts_with(mod.name + '/'));
        toFetch.emplace_back(place);
        now.missing.push_back(lineFor(mod));
    }
    if (wantedLevel && !bringsLevel && !content->findLevel(*wantedLevel)) {
        toFetch.emplace_back();
        const std::string place =
            wantedLevel->location.empty() ? "" : " (" + printable(wantedLevel->location, 80) + ')';
        now.missing.push_back(
            tr("the level {name}", {{"name", printable(wantedLevel->name, 60) + place}}));
    }
    now.phase = toFetch.empty() ? NetStatus::Phase::lobby : NetStatus::Phase::asking;
    if (toFetch.empty()) {
        send(messages::Ready{content->offer().serial,
                             options.script ? options.script->length() : 0});
    } else if (guestOptions.keepsUnasked) {
        for (const std::string& line : now.missing) {
            observer.notice(Severity::info, tr("getting from the host: {what}", {{"what", line}}));
        }
        agree(*guestOptions.keepsUnasked);
    }
}

void GuestGame::agree(bool keeps) {
    if (now.phase == NetStatus::Phase::asking) {
        now.phase = NetStatus::Phase::fetching;
        keepsFetched = keeps;
        parcelBytes = 0;
        fetchNext();
    }
}

void GuestGame::fetchNext() {
    send(messages::Fetch{content->offer().serial, toFetch.front(),
                         wantedLevel ? wantedLevel->hash : 0});
}

void GuestGame::hear(Session& session, const messages::Parcel& parcel) {
    wire::Reader::require(now.phase == NetStatus::Phase::fetching);
    if (const std::optional<std::uint32_t> place = toFetch.front()) {
        content->addPlugin(*place, parcel.bytes, keepsFetched);
    } else if (!content->addLevel(*wantedLevel, parcel.bytes, keepsFetched)) {
        observer.notice(Severity::warning,
                        tr("the level is not kept: ask the host for the mod that has it"));
    }
    parcelBytes += parcel.bytes.size();
    toFetch.pop_front();
    if (toFetch.empty()) {
        prepare(session);
    } else {
        fetchNext();
    }
}

void GuestGame::hear(Session& /*session*/, messages::Roster& roster) {
    const auto isSeat = [](const messages::RosterEntry& entry) {
        return entry.player < PlayerSet::most && entry.local.value_or(0) < PlayerSet::most;
    };
    wire::Reader::require(roster.players.size() <= PlayerSet::most &&
                          std::ranges::all_of(roster.players, isSeat));
    setRoster(std::move(roster.players));
}

} // namespace graft::host
