// The part of the Supervisor that takes on new plugins.
#include "session/supervisor.hpp"

#include "session/culprit.hpp"

#include <fmt/core.h>

namespace graft::host {
namespace {

bool holds(const Roster& roster, const PluginPtr& plugin) {
    const std::vector<Standing>& all = roster.standings();
    return std::any_of(all.begin(), all.end(), [&](const Standing& s) { return s.file == plugin; });
}

} // namespace

void Supervisor::offer(const std::vector<PluginPtr>& found) {
    connect();
    if (playing) {
        timeline.addKeyframe(query({.snapshot = true}).snapshot);
    }
    herald.forgetWarnings();
    Roster next = current.updated(found);
    while (!tryOut(next)) {
    }
}

// Swaps to a world with `next` if it works. If not, takes the plugin at fault out of `next`.
bool Supervisor::tryOut(Roster& next) {
    passOverRefused(next);
    const std::vector<PluginPtr> loadOrder = next.lineup().loadOrder;
    if (loadOrder == connection->plugins()) {
        current = next;
        announce(0);
        return true;
    }
    // A build that cannot get through one tick is broken too.
    Scenario trial = playing ? scenarioOf(timeline.routeToNow()) : Scenario{};
    trial.request.inputs.emplace_back();
    try {
        Connection tested{next, options.link};
        if (tested.plugins() != loadOrder) {
            return false;
        }
        std::vector<Printed> greetings = tested.takePrinted();
        std::erase_if(greetings, [&](const Printed& piece) {
            return holds(current, loadedPlugin(next, piece.plugin));
        });
        observer.printed(greetings, 0);
        tested.run(trial);
    } catch (const Fault& fault) {
        if (rejectFaulty(next, fault, trial)) {
            return false;
        }
    }
    // The trial's tick has left its marks on statics, so play goes on in another world.
    current = next;
    connection.reset();
    if (playing) {
        resume(timeline.routeToNow());
    } else {
        persist({});
        static_cast<void>(connection->takePrinted());
    }
    return true;
}

// The version in play that a new file was to take over from; null if there is none.
PluginPtr Supervisor::predecessorOf(const PluginPtr& plugin) const {
    for (const PluginPtr& working : connection->plugins()) {
        if (working->path == plugin->path) {
            return working;
        }
    }
    return nullptr;
}

void Supervisor::keepOld(Roster& next, const PluginPtr& broken, const std::string& cause) {
    const PluginPtr working = predecessorOf(broken);
    next.fallBack(broken, working);
    observer.notice(Severity::warning,
                    fmt::format("plugin '{}' is not reloaded, and the old version plays on: {}",
                                working->manifest.name, cause));
}

void Supervisor::passOverRefused(Roster& next) {
    for (const Standing& standing : std::vector{next.standings()}) {
        if (standing.status == Status::refused && !holds(current, standing.file) &&
            predecessorOf(standing.file)) {
            keepOld(next, standing.file, standing.reason);
        }
    }
}

// False if no new plugin can be the cause: the fault is then met in play, like any other.
bool Supervisor::rejectFaulty(Roster& next, const Fault& fault, const Scenario& trial) {
    PluginPtr culprit = loadedPlugin(next, fault.plugin);
    if (!culprit || holds(current, culprit)) {
        culprit = findCulprit(next, options.link, trial, fault);
    }
    if (!culprit || holds(current, culprit)) {
        return false;
    }
    observer.incident({fault, culprit, next.lineup(), trial});
    if (predecessorOf(culprit)) {
        keepOld(next, culprit, reasonFor(fault, culprit));
    } else {
        // One that is refused does not take the place of its namesake in an earlier folder.
        const bool hasNamesake = loadedPlugin(current, culprit->manifest.name) != nullptr;
        next.mark(culprit, hasNamesake ? Status::refused : Status::quarantined,
                  reasonFor(fault, culprit));
    }
    return true;
}

} // namespace graft::host
