// `graft check`: runs each of a plugin's types, and tells what is wrong with them.
#pragma once

#include "mods/plugin_folders.hpp"
#include "tools/command_result.hpp"

namespace graft::host {

struct CheckOptions {
    /// A library, a folder, an archive, or the name of a plugin in `searched`.
    std::string plugin;
    Folders folders;
    /// Where the shipped plugins are, and any that this one needs.
    std::vector<PluginFolder> searched;
    std::uint64_t seed = 0;
    std::uint32_t ticks = 600; ///< for each type
};

/// Succeeds if the plugin is clean. Throws an Error if there is no such plugin.
[[nodiscard]] CommandResult checkPlugin(const CheckOptions& options);

/// The subject, and of those found the shipped plugins and whatever it depends on.
[[nodiscard]] std::vector<PluginPtr> withWhatItNeeds(const PluginPtr& subject,
                                                     const std::vector<PluginPtr>& found);

} // namespace graft::host
