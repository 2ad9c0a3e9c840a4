// Works out which plugin a fault belongs to, by running it again.
#pragma once

#include "session/connection.hpp"

namespace graft::host {

/// Null if no plugin of that name is loaded.
[[nodiscard]] PluginPtr loadedPlugin(const Roster& roster, const std::string& name);

/// Runs the scenario in a new world.
[[nodiscard]] bool faults(Roster roster, const LinkOptions& options, const Scenario& scenario);

/// For a fault that `scenario` reproduces. A stray write often brings down an innocent plugin, so
/// this leaves plugins out in turn until the fault goes away. Null if no one plugin is the cause.
[[nodiscard]] PluginPtr findCulprit(const Roster& roster, const LinkOptions& options,
                                    const Scenario& scenario, const Fault& fault);

/// Such as "it used a null pointer, in update of demo.drifter".
[[nodiscard]] std::string reasonFor(const Fault& fault, const PluginPtr& culprit);

} // namespace graft::host
