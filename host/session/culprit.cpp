#include "session/culprit.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace graft::host {

PluginPtr loadedPlugin(const Roster& roster, const std::string& name) {
    for (const PluginPtr& plugin : roster.lineup().loadOrder) {
        if (plugin->manifest.name == name) {
            return plugin;
        }
    }
    return nullptr;
}

bool faults(Roster roster, const LinkOptions& options, const Scenario& scenario) {
    try {
        Connection{roster, options}.run(scenario);
        return false;
    } catch (const Fault&) {
        return true;
    }
}

PluginPtr findCulprit(const Roster& roster, const LinkOptions& options, const Scenario& scenario,
                      const Fault& fault) {
    PluginPtr running = loadedPlugin(roster, fault.plugin);
    // Dependents come before what they need, since leaving that out leaves them out too.
    std::vector<PluginPtr> suspects = roster.lineup().loadOrder;
    std::reverse(suspects.begin(), suspects.end());
    // Leaving out the hero cures many a fault that is not the hero's, so mods come first.
    const auto shipped = std::stable_partition(suspects.begin(), suspects.end(),
                                               [](const PluginPtr& p) { return !p->isShipped; });
    if (running) {
        suspects.erase(shipped, suspects.end());
        std::stable_partition(suspects.begin(), suspects.end(),
                              [&](const PluginPtr& plugin) { return plugin == running; });
        if (suspects.size() == 1 && suspects.front() == running) {
            return running; // it would be blamed whatever the trial showed
        }
    }
    for (const PluginPtr& suspect : suspects) {
        Roster without = roster;
        without.mark(suspect, Status::quarantined, {});
        if (!faults(without, options, scenario)) {
            return suspect;
        }
    }
    return running;
}

std::string reasonFor(const Fault& fault, const PluginPtr& culprit) {
    const std::string place =
        fault.type.empty() ? fault.callback : fmt::format("{} of {}", fault.callback, fault.type);
    if (fault.plugin == culprit->manifest.name) {
        return fmt::format("{}, in {}", fault.cause, place);
    }
    return fmt::format("the game fails with it and not without it ({}: {})",
                       fault.plugin.empty() ? "outside any callback" : "in '" + fault.plugin + "'",
                       fault.cause);
}

} // namespace graft::host
