#include "session/reload/reload_trial.hpp"

#include "session/recovery/culprit.hpp"

#include <algorithm>

namespace graft::host {
namespace {

bool isNew(const ReloadTrial& trial, const PluginPtr& plugin) {
    return plugin && std::ranges::count(trial.before.statuses(), plugin, &PluginStatus::file) == 0;
}

// The version in play that a new file was to take over from; null if there is none.
PluginPtr predecessorOf(const ReloadTrial& trial, const PluginPtr& plugin) {
    for (const PluginPtr& working : trial.before.loadPlan().loadOrder) {
        if (working->path == plugin->path) {
            return working;
        }
    }
    return nullptr;
}

// False if there were none that had not been rejected already.
bool rejectRefused(ReloadTrial& trial, const PluginSet& next) {
    const std::size_t before = trial.rejections.size();
    for (const PluginStatus& entry : next.statuses()) {
        const auto isKnown = [&](const ReloadTrial::Rejection& r) {
            return r.broken.file == entry.file;
        };
        if (entry.status == LoadState::refused && isNew(trial, entry.file) &&
            std::none_of(trial.rejections.begin(), trial.rejections.end(), isKnown)) {
            trial.rejections.push_back({entry, predecessorOf(trial, entry.file)});
        }
    }
    return trial.rejections.size() > before;
}

// False if no new file is the cause: the fault is then met in play, like any other.
bool rejectFaulty(ReloadTrial& trial, const PluginSet& next, const Fault& fault) {
    PluginPtr culprit = loadedPlugin(next, fault.plugin);
    if (!isNew(trial, culprit)) {
        culprit = findCulprit(next, trial.options, trial.scenario, fault);
    }
    if (!isNew(trial, culprit)) {
        return false;
    }
    trial.incidents.push_back({fault, culprit, next.loadPlan(), trial.scenario});
    // One that is refused does not take the place of its namesake in an earlier folder.
    const bool hasNamesake = loadedPlugin(trial.before, culprit->manifest.name) != nullptr;
    trial.rejections.push_back({{culprit, hasNamesake ? LoadState::refused : LoadState::quarantined,
                                 reasonFor(fault, culprit)},
                                predecessorOf(trial, culprit)});
    return true;
}

// True if it rejected something, so that what is left must be tried.
bool tryOnce(ReloadTrial& trial) {
    PluginSet next = trial.appliedTo(trial.before);
    if (rejectRefused(trial, next)) {
        return true;
    }
    if (std::ranges::none_of(next.loadPlan().loadOrder,
                             [&](const PluginPtr& plugin) { return isNew(trial, plugin); })) {
        return false;
    }
    try {
        Connection world{next, trial.options};
        if (rejectRefused(trial, next)) {
            return true;
        }
        trial.printed = world.takePrinted();
        std::erase_if(trial.printed, [&](const Printed& piece) {
            return !isNew(trial, loadedPlugin(next, piece.plugin));
        });
        world.play(trial.scenario);
        return false;
    } catch (const Fault& fault) {
        return rejectFaulty(trial, next, fault);
    }
}

} // namespace

void ReloadTrial::run() {
    while (tryOnce(*this)) {
    }
}

PluginSet ReloadTrial::appliedTo(const PluginSet& base) const {
    PluginSet next = base.updated(found);
    for (const auto& [broken, working] : rejections) {
        if (!working) {
            next.mark(broken.file, broken.status, broken.reason);
            continue;
        }
        next.fallBack(broken.file, working);
        // It may have been quarantined while the trial ran.
        for (const PluginStatus& entry : base.statuses()) {
            next.mark(entry.file, entry.status, entry.reason);
        }
    }
    return next;
}

} // namespace graft::host
