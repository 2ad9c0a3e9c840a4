#include "session/trial.hpp"

#include "session/culprit.hpp"

#include <algorithm>

namespace graft::host {
namespace {

bool isNew(const Trial& trial, const PluginPtr& plugin) {
    const std::vector<Standing>& known = trial.before.standings();
    return plugin && std::none_of(known.begin(), known.end(),
                                  [&](const Standing& old) { return old.file == plugin; });
}

// The version in play that a new file was to take over from; null if there is none.
PluginPtr predecessorOf(const Trial& trial, const PluginPtr& plugin) {
    for (const PluginPtr& working : trial.before.lineup().loadOrder) {
        if (working->path == plugin->path) {
            return working;
        }
    }
    return nullptr;
}

// False if there were none that had not been rejected already.
bool rejectRefused(Trial& trial, const Roster& next) {
    const std::size_t before = trial.rejections.size();
    for (const Standing& standing : next.standings()) {
        const auto isKnown = [&](const Trial::Rejection& r) {
            return r.broken.file == standing.file;
        };
        if (standing.status == Status::refused && isNew(trial, standing.file) &&
            std::none_of(trial.rejections.begin(), trial.rejections.end(), isKnown)) {
            trial.rejections.push_back({standing, predecessorOf(trial, standing.file)});
        }
    }
    return trial.rejections.size() > before;
}

// False if no new file is the cause: the fault is then met in play, like any other.
bool rejectFaulty(Trial& trial, const Roster& next, const Fault& fault) {
    PluginPtr culprit = loadedPlugin(next, fault.plugin);
    if (!isNew(trial, culprit)) {
        culprit = findCulprit(next, trial.options, trial.scenario, fault);
    }
    if (!isNew(trial, culprit)) {
        return false;
    }
    trial.incidents.push_back({fault, culprit, next.lineup(), trial.scenario});
    // One that is refused does not take the place of its namesake in an earlier folder.
    const bool hasNamesake = loadedPlugin(trial.before, culprit->manifest.name) != nullptr;
    trial.rejections.push_back(
        {{culprit, hasNamesake ? Status::refused : Status::quarantined, reasonFor(fault, culprit)},
         predecessorOf(trial, culprit)});
    return true;
}

// True if it rejected something, so that what is left must be tried.
bool tryOnce(Trial& trial) {
    Roster next = trial.appliedTo(trial.before);
    if (rejectRefused(trial, next)) {
        return true;
    }
    const std::vector<PluginPtr> loadOrder = next.lineup().loadOrder;
    if (std::none_of(loadOrder.begin(), loadOrder.end(),
                     [&](const PluginPtr& plugin) { return isNew(trial, plugin); })) {
        return false;
    }
    try {
        Connection world{next, trial.options};
        if (rejectRefused(trial, next)) {
            return true;
        }
        trial.greetings = world.takePrinted();
        std::erase_if(trial.greetings, [&](const Printed& piece) {
            return !isNew(trial, loadedPlugin(next, piece.plugin));
        });
        world.run(trial.scenario);
        return false;
    } catch (const Fault& fault) {
        return rejectFaulty(trial, next, fault);
    }
}

} // namespace

void Trial::run() {
    while (tryOnce(*this)) {
    }
}

Roster Trial::appliedTo(const Roster& base) const {
    Roster next = base.updated(found);
    for (const auto& [broken, working] : rejections) {
        if (!working) {
            next.mark(broken.file, broken.status, broken.reason);
            continue;
        }
        next.fallBack(broken.file, working);
        // It may have been quarantined while the trial ran.
        for (const Standing& standing : base.standings()) {
            next.mark(standing.file, standing.status, standing.reason);
        }
    }
    return next;
}

} // namespace graft::host
