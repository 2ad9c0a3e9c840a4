// The part of the Supervisor that deals with faults.
#include "session/supervisor.hpp"

#include "session/culprit.hpp"

#include <fmt/core.h>

namespace graft::host {

// Runs a scenario, leaving out whatever plugins it takes.
RunReply Supervisor::persist(const Scenario& scenario) {
    while (true) {
        try {
            const bool isNewWorld = !connection;
            RunReply reply = runOnce(scenario);
            if (isNewWorld) {
                announce(scenario.request.inputs.size());
            }
            return reply;
        } catch (const Fault& fault) {
            judge(fault, {scenario});
        }
    }
}

// Gives the number of the inputs that were completed before the fault. It leaves no world: the
// next use starts one.
std::size_t Supervisor::recover(const Fault& fault, std::span<const Input> inputs,
                                bool stopsAtFinish, std::vector<std::uint64_t>& hashes) {
    const std::size_t done = std::min<std::size_t>(fault.ticksDone, inputs.size() - 1);
    std::vector<Scenario> reproductions{scenarioOf(timeline.routeToNow())};
    if (lastLife) {
        reproductions.push_back(scenarioOf(lastLife->request));
    }
    for (Scenario& scenario : reproductions) {
        std::copy_n(inputs.begin(), done + 1, std::back_inserter(scenario.request.inputs));
    }

    // The plugin takes part up to the last completed tick, so that nothing it did is undone.
    const std::uint64_t before = timeline.now();
    const std::size_t hashesBefore = hashes.size();
    bool isRolledBack = false;
    try {
        runOnce(scenarioOf(timeline.routeToNow()));
        static_cast<void>(connection->takePrinted());
        if (done > 0) {
            runTicks(inputs.first(done), stopsAtFinish, hashes);
        }
        Scenario last{playing, {}};
        last.request.wants.snapshot = true;
        timeline.addKeyframe(runOnce(last).snapshot);
    } catch (const Fault&) {
        isRolledBack = true;
        timeline.cutAfter(before);
        hashes.resize(hashesBefore);
    }
    connection.reset();

    const auto completed = static_cast<std::size_t>(timeline.now() - before);
    judge(fault, reproductions);
    if (isRolledBack) {
        observer.notice(Severity::warning,
                        fmt::format("the game could not be replayed with the faulty plugin, so it "
                                    "is left out from tick {} on",
                                    timeline.newestKeyframe()));
    }
    return completed;
}

// Quarantines the culprit, if there is one. Each of the reproductions ends in the faulty moment.
void Supervisor::judge(const Fault& fault, const std::vector<Scenario>& reproductions) {
    PluginPtr culprit = loadedPlugin(current, fault.plugin);
    const Scenario* shown = &reproductions.back();
    if (!culprit || fault.kind == Fault::Kind::corruption) {
        const auto reproduced =
            std::find_if(reproductions.begin(), reproductions.end(), [&](const Scenario& tried) {
                return faults(current, options.link, tried);
            });
        if (reproduced != reproductions.end()) {
            shown = &*reproduced;
            culprit = findCulprit(current, options.link, *shown, fault);
        } else if (culprit && culprit->isShipped && strikes == 0) {
            culprit = nullptr; // more likely the victim of a stray write than its cause
        }
    }
    if (!culprit) {
        excuse(fault);
        observer.notice(Severity::warning,
                        "the world failed, and was started again: " + fault.cause);
        return;
    }
    observer.incident({fault, culprit, current.lineup(), *shown});
    current.mark(culprit, Status::quarantined, reasonFor(fault, culprit));
    strikes = 0;
}

void Supervisor::excuse(const Fault& fault) {
    constexpr int mostStrikes = 4;
    calmTicks = 0;
    if (++strikes > mostStrikes) {
        throw WorldLost{"the world keeps failing, and no one plugin is the cause: " + fault.cause};
    }
}

} // namespace graft::host
