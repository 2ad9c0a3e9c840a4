#include "session/recovery/recovery.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

// A mod that has removed the player, and is still loaded, may be about to bring it back.
bool isUnharmed(const PlayerStatus& player) {
    return !player.isAstray && (player.lostType.empty() || !player.remover.empty());
}

} // namespace

void Recovery::prepareRetry(const Fault& fault, Scenario& scenario, bool leadsToNow) {
    Route& route = scenario.route;
    Inquiry inquiry = leadsToNow ? inquiryInto(fault, {}) : Inquiry{fault, {scenario}};
    const bool isRestoring = !leadsToNow && route.inputs.empty() && !route.start.snapshot.empty();
    if (leadsToNow) {
        inquiry.scenarios.front() = scenario;
        inquiry.shown = 0;
    }
    inquiry.mayBeLeftOver = (leadsToNow || isRestoring) && mayHaveLeftovers();
    inquiry.excusesShipped = unexplained == 0;
    if (!quarantineCulprits(inquiry)) {
        return;
    }
    if (isRestoring && unexplained > 0) {
        throw Error{"the saved state makes the game fail: " + fault.cause};
    }
    if (leadsToNow && repair(&fault, {}, true)) {
        route = {timeline.routeToNow().start};
    }
}

Inquiry Recovery::inquiryInto(const Fault& fault, std::span<const Input> faulty) const {
    Inquiry inquiry{fault, {}, 0, mayHaveLeftovers(), unexplained == 0};
    std::vector<Scenario>& scenarios = inquiry.scenarios;
    for (Route& route : timeline.routesToNow()) {
        scenarios.push_back(level.scenarioOf(std::move(route)));
    }
    // Unlike a keyframe, this brings back the plugins' statics and their heap.
    if (worker.lastHistory() && !faulty.empty()) {
        const std::size_t length = worker.lastHistory()->inputs.size();
        const auto next =
            std::find_if(scenarios.begin() + 1, scenarios.end(), [&](const Scenario& other) {
                return other.route.inputs.size() >= length;
            });
        inquiry.shown = static_cast<std::size_t>(next - scenarios.begin());
        scenarios.insert(next, level.scenarioOf(*worker.lastHistory()));
    }
    for (Scenario& scenario : scenarios) {
        std::ranges::copy(faulty, std::back_inserter(scenario.route.inputs));
    }
    return inquiry;
}

// Repairs that do not help count as unexplained faults, and then the failing plugin is blamed.
bool Recovery::mayHaveLeftovers() const {
    const auto isMod = [](const PluginStatus& entry) { return !entry.file->isShipped; };
    return unexplained < 2 && (!level.reported.missingTypes.empty() ||
                               std::ranges::any_of(worker.plugins.statuses(), isMod));
}

bool Recovery::quarantineCulprits(const Inquiry& inquiry) {
    const Findings findings = investigate(worker.plugins, level.options.link, inquiry);
    for (const Incident& incident : findings.incidents) {
        observer.incident(incident);
        worker.plugins.mark(incident.culprit, LoadState::quarantined,
                            reasonFor(incident.fault, incident.culprit));
        unexplained = 0;
    }
    if (findings.incidents.empty()) {
        countUnexplainedFault(inquiry.fault);
        observer.notice(Severity::warning,
                        "the world failed, and was started again: " + inquiry.fault.cause);
    }
    return findings.needsRepair;
}

bool Recovery::repair(const Fault* fault, std::span<const Input> faulty, bool mayRestart) {
    const std::uint64_t now = timeline.now();
    std::optional<Reply> best;
    std::uint64_t from = now;
    bool isSettled = false;
    for (Route& route : timeline.routesToNow()) {
        const std::uint64_t start = now - route.inputs.size();
        const bool isWholeLevel = route.start.snapshot.empty();
        if (std::optional<Reply> reply = tryRoute(std::move(route), fault, faulty)) {
            // What harms the player even in a level played anew is no doing of those plugins.
            isSettled = isUnharmed(reply->status.player) || (isWholeLevel && fault != nullptr);
            if (isUnharmed(reply->status.player) || !best) {
                best = std::move(reply);
                from = start;
            }
        }
        if (isSettled) {
            repaired = best->take<requests::TakeSnapshot>().bytes;
            timeline.replacePresent(repaired);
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

bool Recovery::restartAtCheckpoint() {
    StartState startState = level.start;
    startState.progress = level.reported.lastingProgress();
    startState.pausedTicks = level.reported.pausedTicks;
    startState.setup.checkpoint = level.reported.checkpoint;
    startState.tick = timeline.now();
    startState.settings = level.settings;
    startState.players = level.reported.players;
    std::optional<Reply> reply = tryRoute({startState}, nullptr, {});
    if (reply) {
        repaired = reply->take<requests::TakeSnapshot>().bytes;
        timeline.restart(startState.tick, repaired, startState);
        observer.notice(Severity::warning, "the level could not go on as it was, so it starts "
                                           "again from the last checkpoint");
    }
    return reply.has_value();
}

// Takes a world of its own along the route, and gives the state there. Gives nothing if it does
// not get there, or if `fault` then comes again.
std::optional<Reply> Recovery::tryRoute(Route route, const Fault* fault,
                                        std::span<const Input> faulty) const {
    Scenario scenario = level.scenarioOf(std::move(route));
    scenario.discardsOffspring = true;
    scenario.then.insert(scenario.then.begin(), level.reported.progressToKeep());
    scenario.then.emplace_back(requests::TakeSnapshot{});
    std::optional<Reply> reply;
    try {
        PluginSet pluginSet = worker.plugins;
        Connection world{pluginSet, level.options.link};
        reply = world.play(std::move(scenario));
        if (!reply->error.empty()) {
            return std::nullopt;
        }
        if (fault != nullptr) {
            world.run({requests::Advance{prolonged({faulty.begin(), faulty.end()}),
                                         level.options.renders || level.options.wantsFrames}});
        }
    } catch (const Fault& later) {
        if (fault != nullptr && isSameFault(later, *fault)) {
            return std::nullopt;
        }
    }
    return reply;
}

void Recovery::countUnexplainedFault(const Fault& fault) {
    constexpr int mostUnexplained = 4;
    ticksWithoutFault = 0;
    if (++unexplained > mostUnexplained) {
        throw WorldLost{"the world keeps failing, and no one plugin is the cause: " + fault.cause};
    }
}

void Recovery::countTicksWithoutFault(std::uint64_t ticks) {
    constexpr std::uint64_t resetAfter = std::uint64_t{60} * GRAFT_TICKS_PER_SECOND;
    ticksWithoutFault += ticks;
    unexplained = ticksWithoutFault >= resetAfter ? 0 : unexplained;
}

void Recovery::forget() {
    repaired.clear();
    unexplained = 0;
}

} // namespace graft::host
