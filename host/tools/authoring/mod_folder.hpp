// The folder of a mod with no code, as `graft dev`, `check` and `pack` see it.
#pragma once

#include "mods/plugin_file.hpp"

namespace graft::host {

/// Null if the folder is a CMake project, holds a library, or has nothing of a mod's. The mod may
/// have a `problem`.
[[nodiscard]] PluginPtr modWithoutCodeIn(const fs::path& folder);

/// What `graft play` should be given for `name`. With no name it is the first level that the mod
/// has or replaces, or else the game's first.
[[nodiscard]] std::string levelToTry(const PluginFile& mod, const std::string& name,
                                     const fs::path& assets);

/// Copies the files that are meant for players. Throws an Error.
void copyFilesToShare(const fs::path& folder, const fs::path& to);

} // namespace graft::host
