// Which mod a level's file belongs to, and what the level is called from anywhere.
#pragma once

#include "mods/plugin_file.hpp"

namespace graft::host {

/// Where a file is among a plugin's levels.
struct PlaceInMod {
    bool isReplacement = false;
    fs::path subfolder{}; ///< of its levels, or of `replace/levels`; empty for neither
};

/// Such a mod is one level. Its `files` are those of the folder that it lies in, with other mods.
[[nodiscard]] bool isLoneLevelMod(const PluginFile& plugin);

/// Nothing if it is not among them. The file need not exist, and may be inside an archive.
[[nodiscard]] std::optional<PlaceInMod> placeIn(const PluginFile& plugin, const fs::path& file);

/// Of those that the file is among the levels of, the one that is nearest to it; or null.
[[nodiscard]] PluginPtr ownerAmong(const std::vector<PluginPtr>& plugins, const fs::path& file);

/// A plugin that has levels in the folder, or null.
[[nodiscard]] PluginPtr ownerOfFolder(const std::vector<PluginPtr>& plugins,
                                      const fs::path& folder);

/// Where its levels are. It is the same for libraries that lie side by side, which share their
/// levels.
[[nodiscard]] const fs::path& levelHomeOf(const PluginFile& plugin);

/// Whether a `LevelFile::location` is that of one of the game's own levels.
[[nodiscard]] bool isShippedLocation(const std::string& location);

/// A mod's replacement for the game's level NAME has the location `MOD/replace/NAME`.
inline constexpr std::string_view replacementPrefix = "replace/";

/// For such a location, NAME. Any other location is given back as it is.
[[nodiscard]] std::string originalOf(const std::string& location);

} // namespace graft::host
