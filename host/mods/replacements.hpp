// Which of the game's files the mods' `replace/` folders stand in for.
#pragma once

#include "assets/file_names.hpp"
#include "mods/plugin_file.hpp"

namespace graft::host {

/// One of the folders of the game's assets that `replace/` mirrors.
struct AssetKind {
    std::string_view folder;
    std::span<const std::string_view> extensions; ///< in the order in which they are tried
};

inline constexpr std::array<std::string_view, 3> soundExtensions{".sfx", ".wav", ".ogg"};
inline constexpr std::array<std::string_view, 3> musicExtensions{".tune", ".ogg", ".wav"};
inline constexpr std::array<std::string_view, 1> phraseExtensions{".toml"};

inline constexpr AssetKind levelAssets{"levels", levelExtensions};
inline constexpr AssetKind soundAssets{"sounds", soundExtensions};
inline constexpr AssetKind musicAssets{"music", musicExtensions};
inline constexpr AssetKind phraseAssets{"text", phraseExtensions};

/// The names of a mod's files directly in one folder of its `replace/`, with their extensions.
[[nodiscard]] std::vector<std::string> replacingFilesOf(const PluginFile& mod,
                                                        const AssetKind& kind);

/// What a mod has in place of the game's `name`, which has an extension only to ask for that one.
/// Throws an Error if it is a link that leads outside the mod.
[[nodiscard]] std::optional<Asset> replacementIn(const PluginFile& mod, const AssetKind& kind,
                                                 const std::string& name);

/// The last to load of the mods that replace `name`; null if none does. It reads no file.
[[nodiscard]] PluginPtr replacerOf(const std::vector<PluginPtr>& loadOrder, const AssetKind& kind,
                                   const std::string& name);

struct Replacement {
    PluginPtr mod;
    std::string file;       ///< from `replace/`: `music/orchard.ogg`
    std::string original{}; ///< with no extension: `music/orchard`. Empty if there is a problem.
    PluginPtr lostTo{};     ///< the mod whose file is used instead, if any
    bool isMerged = false;  ///< it is text, so it loses only the phrases that both files have
    std::string problem{};  ///< why it replaces nothing
};

/// In load order. The tilesets and images of replaced maps are left out, and so are notes.
[[nodiscard]] std::vector<Replacement> listReplacements(const std::vector<PluginPtr>& loadOrder,
                                                        const fs::path& assets);

/// A message for each place where a mod names something that the game does not have: a file in its
/// `replace/`, or the `after` of one of its worlds.
[[nodiscard]] std::vector<std::string> contentProblems(const PluginPtr& mod,
                                                       const fs::path& assets);

} // namespace graft::host
