#include "session/supervisor.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host {

Supervisor::Supervisor(SupervisorOptions settings, Roster plugins, Observer& listener)
    : options(std::move(settings)), current(std::move(plugins)), observer(listener),
      herald(listener), timeline(options.keepsHistory) {}

const Connection& Supervisor::connect() {
    if (!connection && playing) {
        resume(timeline.routeToNow());
    } else if (!connection) {
        persist({}, false);
        observer.printed(connection->takePrinted(), 0);
    }
    return *connection;
}

void Supervisor::begin(const LevelPtr& next, Beginning beginning) {
    connect();
    herald.forgetWarnings();
    Scenario scenario{next, {}};
    scenario.request.beginning = std::move(beginning);
    scenario.request.wants = usualWants();
    scenario.request.wants.snapshot = true;
    RunReply reply = persist(scenario, false);
    if (!reply.error.empty()) {
        connection.reset(); // the next use brings back the level that was in play
        throw Error{printable(reply.error)};
    }
    observer.printed(connection->takePrinted(), 0);
    playing = next;
    levelStart = std::move(*scenario.request.beginning);
    const bool isRestored = !std::exchange(levelStart.snapshot, {}).empty();
    const bool isFresh = !isRestored && !std::exchange(levelStart.keepsPlayer, false);
    timeline.restart(reply.tick, std::move(reply.snapshot),
                     isFresh ? std::optional{levelStart} : std::nullopt);
    player.begin(isRestored);
    speed = {};
    missingTypes = reply.missingTypes;
    hear(reply.cues);
    takeIn(reply);
}

std::size_t Supervisor::step(std::span<const Input> inputs, bool stopsAtFinish,
                             std::vector<std::uint64_t>& hashes) {
    while (true) {
        connect();
        const std::size_t most =
            singleTicks > 0 || speed.wantsProfile() ? 1 : timeline.ticksToNextKeyframe();
        inputs = inputs.first(std::min(inputs.size(), most));
        singleTicks -= singleTicks > 0 ? 1 : 0;
        try {
            return runTicks(inputs, stopsAtFinish, hashes);
        } catch (const Fault& fault) {
            if (fault.plugin.empty() && inputs.size() > 1) {
                // It is not known in which tick this went wrong, so come upon it one at a time.
                excuse(fault);
                singleTicks = inputs.size();
            } else if (const std::size_t done = recover(fault, inputs, stopsAtFinish, hashes)) {
                return done;
            }
        }
    }
}

void Supervisor::rewind(std::uint64_t ticks) {
    connect();
    seek(timeline.now() - std::min(ticks, timeline.now()));
    timeline.forgetFuture();
}

void Supervisor::seek(std::uint64_t tick) {
    connect();
    timeline.seek(std::clamp(tick, timeline.oldest(), timeline.newest()));
    RunRequest route = timeline.routeToNow();
    route.progress = saved;
    resume(std::move(route));
}

// The keyframe makes it part of the history: no route leads across one.
bool Supervisor::edit(const Edit& change) {
    connect();
    Scenario scenario = scenarioOf({});
    scenario.request.edit = change;
    scenario.request.wants.snapshot = true;
    std::string refusal;
    try {
        RunReply reply = runOnce(scenario);
        if (reply.editRefusal.empty()) {
            timeline.forgetFuture();
            timeline.addKeyframe(std::move(reply.snapshot));
            observer.printed(connection->takePrinted(), 0);
            hear(reply.cues);
            takeIn(reply);
            return true;
        }
        refusal = std::move(reply.editRefusal);
    } catch (const Fault& fault) {
        refusal = fault.type.empty()
                      ? fault.cause
                      : fmt::format("{} failed in {}: {}", fault.type, fault.callback, fault.cause);
    }
    observer.notice(Severity::warning, "the edit is not made: " + printable(refusal));
    return false;
}

RunReply Supervisor::query(const Wants& wants) {
    connect();
    Scenario scenario{playing, {}};
    scenario.request.wants = wants;
    RunReply reply;
    try {
        reply = runOnce(scenario);
    } catch (const Fault&) {
        scenario.request = timeline.routeToNow();
        scenario.request.wants = wants;
        reply = persist(scenario, true);
        resume(timeline.routeToNow());
    }
    for (const std::string& warning : reply.warnings) {
        herald.warn(warning);
    }
    return reply;
}

Trial Supervisor::trialOf(std::vector<PluginPtr> found) {
    Scenario scenario;
    if (playing) {
        // A build that cannot get through one tick is broken too.
        scenario = scenarioOf({});
        scenario.request.beginning.emplace().snapshot = query({.snapshot = true}).snapshot;
        scenario.request.inputs.emplace_back();
        scenario.request.wants = {.render = options.renders || options.wantsFrames};
    }
    return {options.link, current, std::move(found), std::move(scenario)};
}

void Supervisor::adopt(const Trial& trial) {
    observer.printed(trial.greetings, 0);
    for (const Incident& incident : trial.incidents) {
        observer.incident(incident);
    }
    for (const auto& [broken, working] : trial.rejections) {
        if (working) {
            observer.notice(
                Severity::warning,
                fmt::format("plugin '{}' is not reloaded, and the old version plays on: {}",
                            working->manifest.name, broken.reason));
        }
    }
    Roster next = trial.appliedTo(current);
    if (next.lineup().loadOrder == current.lineup().loadOrder && connection) {
        current = std::move(next);
        announce(0);
    } else {
        herald.forgetWarnings();
        impose(std::move(next), 0);
    }
}

void Supervisor::impose(Roster plugins, std::uint64_t rollback, const std::string& snapshot) {
    RunRequest route;
    if (playing && !snapshot.empty()) {
        repaired = snapshot;
        timeline.replacePresent(snapshot);
        route = timeline.routeToNow();
    } else if (playing) {
        // The old plugins take it to where the new ones start from.
        const std::uint64_t now = timeline.now();
        const std::uint64_t from = now - std::min(rollback, now - timeline.oldest());
        Scenario toStart{playing, timeline.route(from, from)};
        toStart.request.wants.snapshot = true;
        route = timeline.route(from, now);
        route.inputs.erase(route.inputs.begin(),
                           route.inputs.end() - static_cast<std::ptrdiff_t>(now - from));
        route.beginning->snapshot =
            (from == now ? query(toStart.request.wants) : persist(toStart, false)).snapshot;
    }
    timeline.forgetFuture();
    current = std::move(plugins);
    connection.reset();
    if (playing) {
        resume(std::move(route));
    }
}

void Supervisor::abandon() {
    connection.reset();
    playing = nullptr;
    missingTypes.clear();
    repaired.clear();
    player = {};
    finished = false;
    lastFrame = {};
    tune = {};
    strikes = 0;
}

std::string Supervisor::lostEssential() const {
    for (const std::string& type : missingTypes) {
        if (essentialTypes.contains(type)) {
            return std::string{pluginOf(type)};
        }
    }
    if (!player.isLost()) {
        return {};
    }
    return loadedPlugin(current, player.remover()) ? player.remover() : player.owner();
}

Wants Supervisor::usualWants() const {
    return {.render = options.renders, .frame = options.wantsFrames};
}

Scenario Supervisor::scenarioOf(RunRequest request) const {
    request.wants = usualWants();
    return {playing, std::move(request)};
}

RunReply Supervisor::runOnce(const Scenario& scenario) {
    try {
        if (!connection) {
            LinkOptions link = options.link;
            if (link.whileWaiting) {
                link.whileWaiting = [this](const std::string& running) {
                    options.link.whileWaiting(speed.causeOfWait(running, current));
                };
            }
            connection.emplace(current, link);
        }
        return connection->run(scenario);
    } catch (...) {
        lastLife = connection ? connection->life() : std::nullopt;
        connection.reset();
        throw;
    }
}

std::size_t Supervisor::runTicks(std::span<const Input> inputs, bool stopsAtFinish,
                                 std::vector<std::uint64_t>& hashes) {
    constexpr std::uint64_t forgivenAfter = std::uint64_t{60} * GRAFT_TICKS_PER_SECOND;
    Scenario scenario = scenarioOf({});
    RunRequest& request = scenario.request;
    request.inputs.assign(inputs.begin(), inputs.end());
    request.wants.hashes = options.wantsHashes;
    request.wants.snapshot = inputs.size() == timeline.ticksToNextKeyframe();
    request.wants.stopAtFinish = stopsAtFinish;
    request.wants.stopAtDoor = true;
    request.wants.times = onTimed != nullptr;
    request.wants.busiest = speed.wantsProfile();
    const auto start = std::chrono::steady_clock::now();
    RunReply reply = runOnce(scenario);
    watchSpeed(reply, std::chrono::steady_clock::now() - start);
    if (onTimed) {
        onTimed(reply.ticksRun, reply.times);
    }
    for (const Input& input : inputs.first(reply.ticksRun)) {
        timeline.addTick(input);
    }
    if (request.wants.snapshot) {
        timeline.addKeyframe(std::move(reply.snapshot));
    }
    hashes.insert(hashes.end(), reply.hashes.begin(), reply.hashes.end());
    observer.printed(connection->takePrinted(), reply.ticksRun);
    hear(reply.cues);
    takeIn(reply);
    nextLevel = std::move(reply.nextLevel);
    calmTicks += reply.ticksRun;
    strikes = calmTicks >= forgivenAfter ? 0 : strikes;
    return reply.ticksRun;
}

void Supervisor::watchSpeed(const RunReply& reply, SpeedWatch::Duration taken) {
    // With no window, nobody waits for each tick.
    const std::chrono::milliseconds slowTick{options.wantsFrames ? 20 : 50};
    if (const std::string mod = speed.note(reply, taken, slowTick, current); !mod.empty()) {
        herald.warn(fmt::format("plugin '{}' is slowing the game", mod));
    }
}

void Supervisor::hear(const Cues& more) {
    for (const SoundCue& sound : more.sounds) {
        if (cues.sounds.size() < Cues::mostSounds) {
            cues.sounds.push_back(sound);
        }
    }
    if (more.freezeSeconds > cues.freezeSeconds) {
        cues.freezeSeconds = std::min(more.freezeSeconds, Cues::longestFreeze);
    }
}

void Supervisor::takeIn(RunReply& reply) {
    tune = std::move(reply.music);
    lastCheckpoint = reply.checkpoint;
    finished = reply.finished;
    saved = std::move(reply.progress);
    lastFrame = std::move(reply.frame);
    // The shell lays its menus out by these, so they are not the world's to say.
    lastFrame.viewWidth = playing->level.viewWidth;
    lastFrame.viewHeight = playing->level.viewHeight;
    for (const std::string& warning : reply.warnings) {
        herald.warn(warning);
    }
    player.note(reply.player, reply.tick);
    if (player.isLost() && !player.remover().empty()) {
        herald.warn(fmt::format("plugin '{}' has removed {}, and nothing has taken its place",
                                player.remover(), reply.player.lostType));
    }
}

void Supervisor::resume(RunRequest route) {
    Scenario scenario = scenarioOf(std::move(route));
    scenario.request.wants.snapshot = true;
    RunReply reply = persist(std::move(scenario), true);
    if (!reply.error.empty()) {
        connection.reset();
        throw WorldLost{"the level cannot be brought back: " + printable(reply.error)};
    }
    static_cast<void>(connection->takePrinted()); // it was all shown the first time
    timeline.addKeyframe(std::move(reply.snapshot));
    missingTypes = reply.missingTypes;
    takeIn(reply);
}

// Only when the world is where the timeline says, so that a recording gets its events in order.
void Supervisor::announce(std::uint64_t rollback) {
    if (connection) {
        for (const PluginSummary& plugin : connection->declared().plugins) {
            for (const TypeSummary& type : plugin.types) {
                if (type.isEssential) {
                    essentialTypes.insert(type.name);
                }
            }
        }
        if (const std::string& gap = connection->declared().sandboxGap;
            !gap.empty() && !std::exchange(hasToldOfGap, true)) {
            observer.notice(Severity::warning, "the sandbox is incomplete: " + printable(gap));
        }
    }
    const Lineup lineup = current.lineup();
    const std::string snapshot = std::exchange(repaired, {});
    if ((herald.announce(lineup) || !snapshot.empty()) && onChange) {
        onChange(lineup, rollback, snapshot);
    }
}

} // namespace graft::host
