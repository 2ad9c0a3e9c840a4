// The part of the Supervisor that deals with faults.
#include "session/supervisor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

// A mod that has removed the player, and is still loaded, may be about to bring it back.
bool isUnharmed(const PlayerStatus& player) {
    return !player.isAstray && (player.lostType.empty() || !player.remover.empty());
}

} // namespace

// Runs a scenario, leaving out whatever plugins it takes.
RunReply Supervisor::persist(Scenario scenario, bool leadsToNow) {
    RunRequest& request = scenario.request;
    while (true) {
        try {
            const bool isNewWorld = !connection;
            RunReply reply = runOnce(scenario);
            if (isNewWorld) {
                announce(request.inputs.size());
            }
            return reply;
        } catch (const Fault& fault) {
            Inquiry inquiry = leadsToNow ? inquiryInto(fault, {}) : Inquiry{fault, {scenario}};
            const bool isRestoring = !leadsToNow && request.beginning && request.inputs.empty() &&
                                     !request.beginning->snapshot.empty();
            if (leadsToNow) {
                inquiry.scenarios.front() = scenario;
                inquiry.shown = 0;
            }
            inquiry.mayBeLeftOver = (leadsToNow || isRestoring) && mayHaveLeftovers();
            inquiry.excusesShipped = strikes == 0;
            if (!judge(inquiry)) {
                continue;
            }
            if (isRestoring && strikes > 0) {
                throw Error{"the saved state makes the game fail: " + fault.cause};
            }
            if (leadsToNow && repair(&fault, {}, true)) {
                request.beginning = timeline.routeToNow().beginning;
                request.inputs.clear();
            }
        }
    }
}

// Gives the number of the inputs that were completed before the fault. It leaves no world: the
// next use starts one.
std::size_t Supervisor::recover(const Fault& fault, std::span<const Input> inputs,
                                bool stopsAtFinish, std::vector<std::uint64_t>& hashes) {
    const std::size_t done = std::min<std::size_t>(fault.ticksDone, inputs.size() - 1);
    Inquiry inquiry = inquiryInto(fault, inputs.first(done + 1));

    // The plugin takes part up to the last completed tick, so that nothing it did is undone.
    const std::uint64_t before = timeline.now();
    const std::size_t hashesBefore = hashes.size();
    bool isRolledBack = false;
    bool isPlayerHarmed = false;
    try {
        runOnce(scenarioOf(timeline.routeToNow()));
        static_cast<void>(connection->takePrinted());
        if (done > 0) {
            runTicks(inputs.first(done), stopsAtFinish, hashes);
        }
        Scenario last{playing, {}};
        last.request.wants.snapshot = true;
        RunReply reply = runOnce(last);
        isPlayerHarmed = reply.player.isAstray || !reply.player.lostType.empty();
        timeline.addKeyframe(std::move(reply.snapshot));
        inquiry.scenarios.insert(inquiry.scenarios.begin(), scenarioOf(timeline.routeToNow()));
        inquiry.scenarios.front().request.inputs.push_back(inputs[done]);
        ++inquiry.shown;
    } catch (const Fault&) {
        isRolledBack = true;
        timeline.cutAfter(before);
        hashes.resize(hashesBefore);
    }
    connection.reset();

    const auto completed = static_cast<std::size_t>(timeline.now() - before);
    if (judge(inquiry)) {
        repair(&fault, inputs.subspan(completed, done + 1 - completed), true);
    } else if (isPlayerHarmed) {
        repair(nullptr, {}, false);
    } else if (isRolledBack) {
        observer.notice(Severity::warning,
                        fmt::format("the game could not be replayed with the faulty plugin, so it "
                                    "is left out from tick {} on",
                                    timeline.newestKeyframe()));
    }
    return completed;
}

// `faulty` are the inputs from now to the fault.
Inquiry Supervisor::inquiryInto(const Fault& fault, std::span<const Input> faulty) const {
    Inquiry inquiry{fault, {}, 0, mayHaveLeftovers(), strikes == 0};
    std::vector<Scenario>& scenarios = inquiry.scenarios;
    for (RunRequest& route : timeline.routesToNow()) {
        scenarios.push_back(scenarioOf(std::move(route)));
    }
    // Unlike a keyframe, this brings back the plugins' statics and their heap.
    if (lastLife && !faulty.empty()) {
        const std::size_t length = lastLife->request.inputs.size();
        const auto next =
            std::find_if(scenarios.begin() + 1, scenarios.end(), [&](const Scenario& other) {
                return other.request.inputs.size() >= length;
            });
        inquiry.shown = static_cast<std::size_t>(next - scenarios.begin());
        scenarios.insert(next, scenarioOf(lastLife->request));
    }
    for (Scenario& scenario : scenarios) {
        std::ranges::copy(faulty, std::back_inserter(scenario.request.inputs));
    }
    return inquiry;
}

// Repairs that do not help count as strikes, and then the plugin that fails is blamed after all.
bool Supervisor::mayHaveLeftovers() const {
    const auto isMod = [](const Standing& standing) { return !standing.file->isShipped; };
    return strikes < 2 &&
           (!missingTypes.empty() || std::ranges::any_of(current.standings(), isMod));
}

// Quarantines the culprits, if there are any. True if the world needs a repair too.
bool Supervisor::judge(const Inquiry& inquiry) {
    const Findings findings = investigate(current, options.link, inquiry);
    for (const Incident& incident : findings.incidents) {
        observer.incident(incident);
        current.mark(incident.culprit, Status::quarantined,
                     reasonFor(incident.fault, incident.culprit));
        strikes = 0;
    }
    if (findings.incidents.empty()) {
        excuse(inquiry.fault);
        observer.notice(Severity::warning,
                        "the world failed, and was started again: " + inquiry.fault.cause);
    }
    return findings.needsRepair;
}

// Rids the world of what plugins that are now left out did to it, going back no further than it
// must. The level's clock runs on. False, with the world as it was, if nothing helps.
bool Supervisor::repair(const Fault* fault, std::span<const Input> faulty, bool mayRestart) {
    const std::uint64_t now = timeline.now();
    std::optional<RunReply> best;
    std::uint64_t from = now;
    bool isSettled = false;
    for (RunRequest& route : timeline.routesToNow()) {
        const std::uint64_t start = now - route.inputs.size();
        const bool isWholeLevel = route.beginning->snapshot.empty();
        if (std::optional<RunReply> reply = tryRoute(std::move(route), fault, faulty)) {
            // What harms the player even in a level played anew is no doing of those plugins.
            isSettled = isUnharmed(reply->player) || (isWholeLevel && fault != nullptr);
            if (isUnharmed(reply->player) || !best) {
                best = std::move(reply);
                from = start;
            }
        }
        if (isSettled) {
            repaired = best->snapshot;
            timeline.replacePresent(std::move(best->snapshot));
            break;
        }
    }
    if (isSettled && from != now) {
        observer.notice(
            Severity::warning,
            fmt::format("the level was played again from tick {}, to undo the harm", from));
    }
    return isSettled || (mayRestart && restartAtCheckpoint());
}

bool Supervisor::restartAtCheckpoint() {
    RunRequest restart;
    Beginning& beginning = restart.beginning.emplace(levelStart);
    beginning.progress = saved;
    beginning.setup.checkpoint = lastCheckpoint;
    beginning.tick = timeline.now();
    std::optional<RunReply> reply = tryRoute(restart, nullptr, {});
    if (reply) {
        repaired = reply->snapshot;
        timeline.restart(beginning.tick, std::move(reply->snapshot), beginning);
        observer.notice(Severity::warning, "the level could not go on as it was, so it starts "
                                           "again from the last checkpoint");
    }
    return reply.has_value();
}

// Takes a world of its own along the route, and gives the state there. Gives nothing if it does
// not get there, or if `fault` then comes again.
std::optional<RunReply> Supervisor::tryRoute(RunRequest route, const Fault* fault,
                                             std::span<const Input> faulty) const {
    Scenario scenario = scenarioOf(std::move(route));
    scenario.request.discardsOffspring = true;
    scenario.request.progress = saved;
    scenario.request.wants.snapshot = true;
    Scenario next = scenarioOf({});
    next.request.inputs.assign(faulty.begin(), faulty.end());
    std::optional<RunReply> reply;
    try {
        Roster roster = current;
        Connection world{roster, options.link};
        reply = world.run(scenario);
        if (!reply->error.empty()) {
            return std::nullopt;
        }
        if (fault != nullptr) {
            world.run(prolonged(std::move(next)));
        }
    } catch (const Fault& later) {
        if (fault != nullptr && isSameFault(later, *fault)) {
            return std::nullopt;
        }
    }
    return reply;
}

void Supervisor::undoRemoval() {
    connect();
    if (!playing || !player.isGone()) {
        return;
    }
    if (const PluginPtr mod = loadedPlugin(current, player.remover()); mod && !mod->isShipped) {
        current.mark(mod, Status::quarantined, "it removed the player");
    }
    connection.reset();
    repair(nullptr, {}, true);
    connect();
}

void Supervisor::excuse(const Fault& fault) {
    constexpr int mostStrikes = 4;
    calmTicks = 0;
    if (++strikes > mostStrikes) {
        throw WorldLost{"the world keeps failing, and no one plugin is the cause: " + fault.cause};
    }
}

} // namespace graft::host
