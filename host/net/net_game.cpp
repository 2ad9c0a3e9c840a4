#include "net/net_game.hpp"

#include "media/text/translations.hpp"

namespace graft::host {

void NetGame::update(Session& session, const NetFrame& frame) {
    // Ticks set the pace of the packets, so that a fast display does not send more.
    constexpr std::chrono::milliseconds longestHush{25};
    using Phase = NetStatus::Phase;
    if (now.isOver()) {
        return;
    }
    try {
        receive(session, frame);
        if (now.phase != Phase::playing || now.pausedBy) {
            now.stalledSince.reset();
        }
        if (now.phase == Phase::playing) {
            advanceClock(frame);
            confirm(session, frame);
        }
        if (!frame.ticks.empty() || NetClock::now() - flushedAt > longestHush) {
            flushedAt = NetClock::now();
            flush();
        }
        predict();
        if (now.phase == Phase::playing && confirmed >= predictedFrom + checkInterval) {
            showAfresh(session, true);
        }
    } catch (const wire::Malformed&) {
        end(session, Phase::failed, tr("The host has sent something that makes no sense."));
    } catch (const Error& error) {
        end(session, Phase::failed, error.what());
    } catch (const WorldLost& lost) {
        end(session, Phase::failed, lost.what());
        throw;
    }
}

void NetGame::leave(Session& session) {
    end(session, NetStatus::Phase::complete);
}

void NetGame::end(Session& session, NetStatus::Phase phase, std::string ending) {
    if (now.isOver()) {
        return;
    }
    sayGoodbye(session);
    flush();
    now.phase = phase;
    now.ending = std::move(ending);
    now.pausedBy.reset();
    predictor = {};
}

Predictor* NetGame::prediction() {
    return now.phase == NetStatus::Phase::playing && predictor.connection() != nullptr ? &predictor
                                                                                       : nullptr;
}

// A packet has 32 bits for a tick, which last for two years.
std::uint64_t NetGame::lastTick() const {
    constexpr std::uint64_t latest = std::numeric_limits<std::uint32_t>::max() - 1024;
    return std::min(options.tickLimit.value_or(latest), latest);
}

void NetGame::advanceClock(const NetFrame& frame) {
    keyTicks(frame.localPlayers);
    for (const Input& fresh : frame.ticks) {
        if (now.pausedBy || present >= lastTick()) {
            break;
        }
        noteKeys(fresh);
        ++now.counts.frames;
        if (present >= settledTicks() + mostPredicted) {
            ++now.counts.stalls;
            now.stalledSince = now.stalledSince.value_or(NetClock::now());
        } else {
            now.stalledSince.reset();
            ++present;
            keyTicks(frame.localPlayers);
        }
    }
}

// A press that came in a stall is kept for the next tick.
void NetGame::noteKeys(const Input& fresh) {
    Input merged = fresh;
    for (const Action& waiting : keys) {
        if (waiting.pressed) {
            std::erase(merged, Action{waiting.name, waiting.player, false});
            merged.push_back(waiting);
        }
    }
    sortActions(merged);
    merged.erase(std::unique(merged.begin(), merged.end()), merged.end());
    keys = std::move(merged);
}

void NetGame::keyTicks(PlayerSet localPlayers) {
    const std::uint64_t due = present + options.inputDelay.value_or(usualDelay);
    for (keyed = std::max(keyed, confirmed); keyed < due; ++keyed) {
        const Input input = options.script ? options.script->at(keyed) : keys;
        for (const messages::RosterEntry& entry : now.players) {
            if (!entry.local || !localPlayers.has(*entry.local)) {
                continue;
            }
            if (const auto change = log.changeFor(entry.player, keyed, input, *entry.local)) {
                log.add(*change);
                sendKeys(*change);
            }
        }
        for (Action& action : keys) {
            action.pressed = false;
        }
    }
}

void NetGame::runConfirmedTick(Session& session) {
    const std::vector<Input> tick{log.at(confirmed)};
    if (options.advance) {
        options.advance(session, tick);
    } else {
        session.advance(tick);
    }
    ++confirmed;
}

void NetGame::predict() {
    // More than this many are being caught up with, and nobody is meant to see or hear them.
    constexpr std::uint64_t mostShown = 4 * checkInterval;
    if (now.phase != NetStatus::Phase::playing || present > predictedFrom + mostShown) {
        return;
    }
    std::vector<Input> inputs;
    for (std::uint64_t tick = predictedFrom; tick < present; ++tick) {
        inputs.push_back(log.at(tick));
    }
    predictor.run(inputs);
    now.counts.rollbacks = predictor.rollbacks();
}

void NetGame::showAfresh(Session& session, bool goesOn) {
    const std::uint64_t from = std::exchange(predictedFrom, confirmed);
    predictor.rebase(session.supervisor,
                     goesOn ? std::optional<std::size_t>{confirmed - from} : std::nullopt);
    log.forgetBefore(confirmed);
}

void NetGame::setRoster(std::vector<messages::RosterEntry> players) {
    const auto has = [](const std::vector<messages::RosterEntry>& all, std::uint8_t player) {
        return std::ranges::count(all, player, &messages::RosterEntry::player) > 0;
    };
    for (const messages::RosterEntry& entry : players) {
        const Placeholder number{"number", entry.player + 1};
        if (now.players.empty() && entry.local == 0 && !now.isHost) {
            observer.notice(Severity::info, tr("you have joined as player {number}", {number}));
        } else if (!now.players.empty() && !entry.local && !has(now.players, entry.player)) {
            observer.notice(Severity::info, tr("player {number} has joined", {number}));
        }
    }
    for (const messages::RosterEntry& entry : now.players) {
        if (!entry.local && !has(players, entry.player)) {
            observer.notice(Severity::info,
                            tr("player {number} has left", {{"number", entry.player + 1}}));
        }
    }
    now.players = std::move(players);
}

void NetGame::checkScript() const {
    if (!options.script) {
        return;
    }
    if (const std::vector<std::string> unknown = options.script->unknownActions(log.actions());
        !unknown.empty()) {
        throw Error{unknown.front() +
                    (options.script->uses(rewindAction) ? " (nobody can rewind online)" : "")};
    }
}

} // namespace graft::host
