// Where a command looks for plugins.
#pragma once

#include "cli/arguments.hpp"
#include "mods/plugin_folders.hpp"

namespace graft::host {

/// In order: the later wins. Throws an Error if one that was asked for is missing.
[[nodiscard]] std::vector<PluginFolder> foldersToSearch(const Arguments& arguments,
                                                        const Folders& folders);

} // namespace graft::host
