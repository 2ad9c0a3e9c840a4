#include "session/supervisor.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host {

Supervisor::Supervisor(SupervisorOptions settings, PluginSet plugins, Observer& listener)
    : observer(listener), playing(std::move(settings)), worker(std::move(plugins), watchedLink()) {}

// A wait is put down to the mod behind it, and not to the plugin that is doing that mod's work.
LinkOptions Supervisor::watchedLink() const {
    LinkOptions link = playing.options.link;
    if (link.whileWaiting) {
        link.whileWaiting = [this](const std::string& running) {
            playing.options.link.whileWaiting(speed.causeOfWait(running, worker.plugins));
        };
    }
    return link;
}

const Connection& Supervisor::connect() {
    if (!worker.isRunning() && level()) {
        resume(timeline.routeToNow());
    } else if (!worker.isRunning()) {
        playWithRecovery({}, false);
        observer.printed(worker.connection().takePrinted(), 0);
    }
    return worker.connection();
}

void Supervisor::begin(const LevelPtr& next, StartState startState) {
    connect();
    notifier.forgetWarnings();
    startState.settings = playing.settings;
    Scenario scenario = playing.scenarioOf({startState});
    scenario.level = next;
    scenario.then.emplace_back(requests::TakeSnapshot{});
    Reply reply = playWithRecovery(std::move(scenario), false);
    if (!reply.error.empty()) {
        worker.stop(); // the next use brings back the level that was in play
        throw Error{printable(reply.error)};
    }
    observer.printed(worker.connection().takePrinted(), 0);
    playing.file = next;
    const bool isRestored = !std::exchange(startState.snapshot, {}).empty();
    const bool isFresh = !isRestored && !std::exchange(startState.keepsPlayer, false);
    playing.start = std::move(startState);
    timeline.restart(reply.status.tick, reply.take<requests::TakeSnapshot>().bytes,
                     isFresh ? std::optional{playing.start} : std::nullopt);
    playing.reported.player.begin(isRestored);
    speed = {};
    playing.reported.addCues(reply.status.cues);
    applyReply(reply);
}

std::size_t Supervisor::step(std::span<const Input> inputs, bool stopsAtFinish,
                             std::vector<std::uint64_t>& hashes) {
    while (true) {
        connect();
        if (playing.reported.hasOtherSettings) {
            applySettings();
        }
        const std::size_t most =
            singleTicks > 0 || speed.wantsProfile() ? 1 : timeline.ticksToNextKeyframe();
        inputs = inputs.first(std::min(inputs.size(), most));
        singleTicks -= singleTicks > 0 ? 1 : 0;
        try {
            return runTicks(inputs, stopsAtFinish, hashes);
        } catch (const Fault& fault) {
            if (fault.plugin.empty() && inputs.size() > 1) {
                // It is not known in which tick this went wrong, so come upon it one at a time.
                recovery.countUnexplainedFault(fault);
                singleTicks = inputs.size();
            } else if (const std::size_t done =
                           recoverTicks(fault, inputs, stopsAtFinish, hashes)) {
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
    // The next seek is most likely to be a step of a rewind further back.
    constexpr std::uint32_t savesEvery = 2;
    if (!resumeInPlace(savesEvery)) {
        resume(timeline.routeToNow(), {playing.reported.progressToKeep()}, savesEvery);
    }
}

// The keyframe makes it part of the history: no route leads across one.
bool Supervisor::edit(const Edit& change) {
    connect();
    RequestList list = playing.drawing();
    list.insert(list.begin(), requests::ApplyEdit{change});
    list.emplace_back(requests::TakeSnapshot{});
    std::string refusal;
    try {
        Reply reply = worker.run(list);
        refusal = reply.take<requests::ApplyEdit>().refusal;
        if (refusal.empty()) {
            timeline.forgetFuture();
            timeline.addKeyframe(reply.take<requests::TakeSnapshot>().bytes);
            observer.printed(worker.connection().takePrinted(), 0);
            playing.reported.addCues(reply.status.cues);
            applyReply(reply);
            return true;
        }
    } catch (const Fault& fault) {
        refusal = fault.type.empty()
                      ? fault.cause
                      : fmt::format("{} failed in {}: {}", fault.type, fault.callback, fault.cause);
    }
    observer.notice(Severity::warning, "the edit is not made: " + printable(refusal));
    return false;
}

void Supervisor::setSettings(SettingValues values) {
    if (std::exchange(playing.settings, std::move(values)) != playing.settings && level()) {
        applySettings();
    }
}

// The edit runs no plugin's code. The world is then restored from it, so that whatever plugins
// have cached is made anew, and a fault at that is dealt with as in a reload.
void Supervisor::applySettings() {
    Reply reply =
        queryAll({requests::ApplyEdit{SetSettings{playing.settings}}, requests::TakeSnapshot{}});
    timeline.forgetFuture();
    timeline.addKeyframe(reply.take<requests::TakeSnapshot>().bytes);
    resume(timeline.routeToNow());
}

Reply Supervisor::queryAll(const RequestList& list) {
    connect();
    Reply reply;
    try {
        reply = level() ? worker.run(list) : Reply{};
    } catch (const Fault&) {
        reply = playWithRecovery({level(), timeline.routeToNow(), list}, true);
        resume(timeline.routeToNow());
    }
    for (const std::string& warning : reply.warnings) {
        notifier.warn(warning);
    }
    return reply;
}

ReloadTrial Supervisor::trialOf(std::vector<PluginPtr> found) {
    Scenario scenario{level()};
    if (level()) {
        // A build that cannot get through one tick is broken too.
        scenario.route.start.snapshot = query(requests::TakeSnapshot{}).bytes;
        scenario.route.start.settings = playing.settings;
        scenario.route.inputs.emplace_back();
        scenario.renders = playing.options.renders || playing.options.wantsFrames;
    }
    return {playing.options.link, worker.plugins, std::move(found), std::move(scenario)};
}

void Supervisor::adopt(const ReloadTrial& trial) {
    observer.printed(trial.printed, 0);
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
    PluginSet next = trial.appliedTo(worker.plugins);
    if (next.loadPlan().loadOrder == worker.plugins.loadPlan().loadOrder && worker.isRunning()) {
        worker.plugins = std::move(next);
        announce(0);
    } else {
        notifier.forgetWarnings();
        replacePlugins(std::move(next), 0);
    }
}

void Supervisor::replacePlugins(PluginSet plugins, std::uint64_t rollback,
                                const std::string& snapshot) {
    Route route;
    if (level() && !snapshot.empty()) {
        recovery.repaired = snapshot;
        timeline.replacePresent(snapshot);
        route = timeline.routeToNow();
    } else if (level()) {
        // The old plugins take it to where the new ones start from.
        const std::uint64_t now = timeline.now();
        const std::uint64_t from = now - std::min(rollback, now - timeline.oldest());
        const RequestList save{requests::TakeSnapshot{}};
        route = timeline.route(from, now);
        route.inputs.erase(route.inputs.begin(),
                           route.inputs.end() - static_cast<std::ptrdiff_t>(now - from));
        Reply reply = from == now
                          ? queryAll(save)
                          : playWithRecovery({level(), timeline.route(from, from), save}, false);
        route.start.snapshot = reply.take<requests::TakeSnapshot>().bytes;
    }
    timeline.forgetFuture();
    worker.plugins = std::move(plugins);
    worker.stop();
    if (level()) {
        resume(std::move(route));
    }
}

void Supervisor::undoRemoval() {
    connect();
    if (!level() || !playing.reported.player.isGone()) {
        return;
    }
    if (const PluginPtr mod = loadedPlugin(worker.plugins, playing.reported.player.remover());
        mod && !mod->isShipped) {
        worker.plugins.mark(mod, LoadState::quarantined, "it removed the player");
    }
    worker.stop();
    recovery.repair(nullptr, {}, true);
    connect();
}

void Supervisor::abandon() {
    worker.stop();
    playing.file = nullptr;
    playing.reported.forgetLevel();
    recovery.forget();
}

std::string Supervisor::lostEssential() const {
    for (const std::string& type : playing.reported.missingTypes) {
        if (essentialTypes.contains(type)) {
            return std::string{pluginOf(type)};
        }
    }
    if (!playing.reported.player.isLost()) {
        return {};
    }
    return loadedPlugin(worker.plugins, playing.reported.player.remover())
               ? playing.reported.player.remover()
               : playing.reported.player.owner();
}

// Leaves out whatever plugins it takes.
Reply Supervisor::playWithRecovery(Scenario scenario, bool leadsToNow) {
    while (true) {
        try {
            const bool isNewProcess = !worker.isRunning();
            Reply reply = worker.play(scenario);
            if (isNewProcess) {
                announce(scenario.route.inputs.size());
            }
            return reply;
        } catch (const Fault& fault) {
            recovery.prepareRetry(fault, scenario, leadsToNow);
        }
    }
}

// `first` are carried out at the end of the route, before the state there is drawn and kept.
void Supervisor::resume(Route route, RequestList first, std::uint32_t savesEvery) {
    Scenario scenario = playing.scenarioOf(std::move(route));
    scenario.savesEvery = savesEvery;
    std::ranges::move(first, std::inserter(scenario.then, scenario.then.begin()));
    scenario.then.emplace_back(requests::TakeSnapshot{});
    Reply reply = playWithRecovery(std::move(scenario), true);
    if (!reply.error.empty()) {
        worker.stop();
        throw WorldLost{"the level cannot be brought back: " + printable(reply.error)};
    }
    static_cast<void>(worker.connection().takePrinted()); // it was all shown the first time
    timeline.addKeyframe(reply.take<requests::TakeSnapshot>().bytes);
    applyReply(reply);
}

// From a state that the world has kept. False if it has none since the last keyframe, or at a
// fault, which the plain way then meets and deals with.
bool Supervisor::resumeInPlace(std::uint32_t savesEvery) {
    std::optional<std::uint64_t> from;
    for (const std::uint64_t saved : playing.reported.savedTicks) {
        from = saved >= timeline.newestKeyframe() && saved <= timeline.now() ? saved : from;
    }
    if (!from) {
        return false;
    }
    Scenario scenario = playing.scenarioOf({{}, timeline.inputsSince(*from)});
    scenario.route.start.settings = playing.settings;
    scenario.savedTick = from;
    scenario.savesEvery = savesEvery;
    scenario.then.insert(scenario.then.begin(), playing.reported.progressToKeep());
    try {
        Reply reply = worker.play(std::move(scenario));
        if (!reply.error.empty()) {
            return false;
        }
        // The past no longer leads to this state.
        if (reply.take<requests::SetProgress>().hasChanged) {
            timeline.addKeyframe(
                worker.run({requests::TakeSnapshot{}}).take<requests::TakeSnapshot>().bytes);
        }
        static_cast<void>(worker.connection().takePrinted());
        applyReply(reply);
        return true;
    } catch (const Fault&) {
        return false;
    }
}

std::size_t Supervisor::runTicks(std::span<const Input> inputs, bool stopsAtFinish,
                                 std::vector<std::uint64_t>& hashes) {
    const SupervisorOptions& options = playing.options;
    RequestList list = playing.drawing();
    list.insert(list.begin(), requests::Advance{.inputs = {inputs.begin(), inputs.end()},
                                                .renders = options.renders,
                                                .hashes = options.wantsHashes,
                                                .stopsAtFinish = stopsAtFinish,
                                                .stopsAtDoor = true});
    if (inputs.size() == timeline.ticksToNextKeyframe()) {
        list.emplace_back(requests::TakeSnapshot{});
    }
    if (onTimed || speed.wantsProfile()) {
        list.emplace_back(requests::Profile{speed.wantsProfile()});
    }
    const auto start = std::chrono::steady_clock::now();
    Reply reply = worker.run(list);
    const auto taken = std::chrono::steady_clock::now() - start;
    auto [ticksRun, newHashes, door] = reply.take<requests::Advance>();

    const requests::Profile::Result profile = reply.take<requests::Profile>();
    // With no window, nobody waits for each tick.
    const std::chrono::milliseconds slowTick{options.wantsFrames ? 20 : 50};
    const std::string slowMod =
        speed.note(profile.busiest, taken >= slowTick * ticksRun, taken, worker.plugins);
    if (!slowMod.empty()) {
        notifier.warn(fmt::format("plugin '{}' is slowing the game", slowMod));
    }
    if (onTimed) {
        onTimed(ticksRun, profile.times);
    }

    for (const Input& input : inputs.first(ticksRun)) {
        timeline.addTick(input);
    }
    if (auto* snapshot = reply.find<requests::TakeSnapshot>()) {
        timeline.addKeyframe(std::move(snapshot->bytes));
    }
    hashes.insert(hashes.end(), newHashes.begin(), newHashes.end());
    observer.printed(worker.connection().takePrinted(), ticksRun);
    playing.reported.addCues(reply.status.cues);
    applyReply(reply);
    nextLevel = std::move(door);
    recovery.countTicksWithoutFault(ticksRun);
    return ticksRun;
}

// Gives the number of the inputs that were completed before the fault. It leaves no world: the
// next use starts one.
std::size_t Supervisor::recoverTicks(const Fault& fault, std::span<const Input> inputs,
                                     bool stopsAtFinish, std::vector<std::uint64_t>& hashes) {
    const std::size_t done = std::min<std::size_t>(fault.ticksDone, inputs.size() - 1);
    Inquiry inquiry = recovery.inquiryInto(fault, inputs.first(done + 1));

    // The plugin takes part up to the last completed tick, so that nothing it did is undone.
    const std::uint64_t before = timeline.now();
    const std::size_t hashesBefore = hashes.size();
    bool isRolledBack = false;
    bool isPlayerHarmed = false;
    try {
        worker.play(playing.scenarioOf(timeline.routeToNow()));
        static_cast<void>(worker.connection().takePrinted());
        if (done > 0) {
            runTicks(inputs.first(done), stopsAtFinish, hashes);
        }
        Reply reply = worker.run({requests::TakeSnapshot{}});
        const PlayerStatus& player = reply.status.player;
        isPlayerHarmed = player.isAstray || !player.lostType.empty();
        timeline.addKeyframe(reply.take<requests::TakeSnapshot>().bytes);
        inquiry.scenarios.insert(inquiry.scenarios.begin(),
                                 playing.scenarioOf(timeline.routeToNow()));
        inquiry.scenarios.front().route.inputs.push_back(inputs[done]);
        ++inquiry.shown;
    } catch (const Fault&) {
        isRolledBack = true;
        timeline.cutAfter(before);
        hashes.resize(hashesBefore);
    }
    worker.stop();

    const auto completed = static_cast<std::size_t>(timeline.now() - before);
    if (recovery.quarantineCulprits(inquiry)) {
        recovery.repair(&fault, inputs.subspan(completed, done + 1 - completed), true);
    } else if (isPlayerHarmed) {
        recovery.repair(nullptr, {}, false);
    } else if (isRolledBack) {
        observer.notice(Severity::warning,
                        fmt::format("the game could not be replayed with the faulty plugin, so it "
                                    "is left out from tick {} on",
                                    timeline.newestKeyframe()));
    }
    return completed;
}

void Supervisor::applyReply(Reply& reply) {
    playing.reported.update(reply, level()->level);
    for (const std::string& warning : reply.warnings) {
        notifier.warn(warning);
    }
    if (const PlayerWatch& player = playing.reported.player;
        player.isLost() && !player.remover().empty()) {
        notifier.warn(fmt::format("plugin '{}' has removed {}, and nothing has taken its place",
                                  player.remover(), reply.status.player.lostType));
    }
}

// Only when the world is where the timeline says, so that a recording gets its events in order.
void Supervisor::announce(std::uint64_t rollback) {
    if (worker.isRunning()) {
        for (const PluginSummary& plugin : worker.connection().declared().plugins) {
            for (const TypeSummary& type : plugin.types) {
                if (type.isEssential) {
                    essentialTypes.insert(type.name);
                }
            }
        }
        if (const std::string& gap = worker.connection().declared().sandboxGap;
            !gap.empty() && !std::exchange(hasWarnedOfSandbox, true)) {
            observer.notice(Severity::warning, "the sandbox is incomplete: " + printable(gap));
        }
    }
    const LoadPlan loadPlan = worker.plugins.loadPlan();
    const std::string snapshot = std::exchange(recovery.repaired, {});
    if ((notifier.announce(loadPlan) || !snapshot.empty()) && onChange) {
        onChange(loadPlan, rollback, snapshot);
    }
}

} // namespace graft::host
