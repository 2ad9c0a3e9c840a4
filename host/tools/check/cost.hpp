// How long a type takes to update and render.
#pragma once

#include "tools/check/arena.hpp"

#include <chrono>

namespace graft::host {

using Cost = std::chrono::duration<double, std::nano>;

/// For one object or cell and one tick, from a crowd of them. Nothing if a crowd cannot be run.
[[nodiscard]] std::optional<Cost> costOfType(const std::string& type, const Arena& arena,
                                             PluginSet pluginSet, const LinkOptions& link);

/// For one tick of all the plugin's singletons. Nothing if they cannot be run.
[[nodiscard]] std::optional<Cost> costOfSingletons(const PluginPtr& plugin, const Arena& arena,
                                                   PluginSet pluginSet, const LinkOptions& link);

} // namespace graft::host
