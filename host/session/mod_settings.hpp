// The settings of the plugins that are loaded, as the shell sees them.
#pragma once

#include "session/observer.hpp"

#include <map>
#include <string>
#include <vector>

namespace graft::host {

/// Of one plugin; none if it is not loaded. What a world has made up is left out.
[[nodiscard]] std::vector<SettingInfo> settingsOf(const Connection& world, const PluginPtr& plugin);

/// What each loaded plugin has declared, by its name, with only the settings of `settingsOf`.
using Declarations = std::map<std::string, PluginSummary>;
[[nodiscard]] Declarations declarationsOf(const Connection& world);

/// `values`, with each `MOD.NAME=VALUE` of `--set` over them. Throws an Error for a wrong name or
/// value. One for a plugin that was found but is not loaded gets only a warning.
[[nodiscard]] SettingValues withAssignments(SettingValues values,
                                            const std::vector<std::string>& assignments,
                                            const Connection& world, const LoadPlan& loadPlan,
                                            Observer& observer);

} // namespace graft::host
