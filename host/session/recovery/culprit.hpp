// Works out which plugin a fault belongs to, by running it again.
#pragma once

#include "session/observer.hpp"

namespace graft::host {

/// Null if no plugin of that name is loaded.
[[nodiscard]] PluginPtr loadedPlugin(const PluginSet& pluginSet, const std::string& name);

/// For a fault that `scenario` reproduces. A stray write often brings down an innocent plugin, so
/// this leaves plugins out in turn until the fault goes away. Null if no one plugin is the cause.
[[nodiscard]] PluginPtr findCulprit(const PluginSet& pluginSet, const LinkOptions& options,
                                    const Scenario& scenario, const Fault& fault);

struct Findings {
    std::vector<Incident> incidents{}; ///< one for each plugin that must go
    /// The cause may be in the world's state, where leaving a plugin out does not reach it.
    bool needsRepair = false;
};

/// A fault, and the ways in which it can be met again.
struct Inquiry {
    Fault fault;
    /// Each ends in the faulty moment. The one that starts last is first.
    std::vector<Scenario> scenarios;
    /// The one that a report gives, unless another is found to reproduce the fault.
    std::size_t shown = 0;
    /// A plugin that is gone may have left the cause behind, and the world can be repaired.
    bool mayBeLeftOver = false;
    /// A shipped plugin is not blamed for a fault that cannot be reproduced.
    bool excusesShipped = false;
};

/// A shipped plugin is blamed only if leaving out the mods does not help. A mod is blamed for its
/// own fault unless there is evidence against another, and leaving that one out helps.
[[nodiscard]] Findings investigate(const PluginSet& pluginSet, const LinkOptions& options,
                                   const Inquiry& inquiry);

/// Goes on for two seconds with the last input held. A fault that is merely put off then shows.
[[nodiscard]] std::vector<Input> prolonged(std::vector<Input> inputs);

[[nodiscard]] bool isSameFault(const Fault& a, const Fault& b);

/// Such as "it used a null pointer, in update of demo.drifter".
[[nodiscard]] std::string reasonFor(const Fault& fault, const PluginPtr& culprit);

} // namespace graft::host
