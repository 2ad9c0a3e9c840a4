// Telling apart levels whose files have one name.
#pragma once

#include "levels/level_file.hpp"

namespace graft::host {

/// For `Level::keyPrefix`. `owner` is null unless the file is among a plugin's levels.
[[nodiscard]] std::string keyPrefixOf(const fs::path& file, const PluginFile* owner,
                                      const fs::path& assets);

/// The mods that brought a level: more than one if libraries lie side by side.
[[nodiscard]] std::vector<PluginPtr> modsOf(const Level& level,
                                            const std::vector<PluginPtr>& loadOrder);

/// The level, with its `aliases` for a world of these plugins.
[[nodiscard]] Level withAliases(const LevelFile& file, const std::vector<PluginPtr>& loadOrder);

} // namespace graft::host
