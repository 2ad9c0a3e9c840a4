// What a file in a plugin folder or an archive is, by its name.
#pragma once

#include "assets/file_names.hpp"
#include "os/library.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <array>
#include <initializer_list>

namespace graft::host {

[[nodiscard]] inline bool hasExtension(const fs::path& path,
                                       std::initializer_list<const char*> extensions) {
    const std::string own = path.extension().string();
    return std::ranges::any_of(extensions,
                               [&](const char* other) { return boost::iequals(own, other); });
}

[[nodiscard]] inline bool isArchive(const fs::path& path) {
    return hasExtension(path, {".zip"});
}

/// In any letter case.
[[nodiscard]] inline bool isOneOf(std::string_view name, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names,
                               [&](const char* other) { return boost::iequals(name, other); });
}

[[nodiscard]] inline bool isModFile(std::string_view name) {
    return isOneOf(name, {"mod.toml"});
}

[[nodiscard]] inline bool isLevelFolder(std::string_view name) {
    return isOneOf(name, {"levels", "maps"});
}

/// A folder that holds a folder of this name is a mod.
[[nodiscard]] inline bool isContentFolder(std::string_view name) {
    return isLevelFolder(name) || isOneOf(name, {"replace"});
}

/// Where the game looks by itself for a mod's translations and audio.
inline constexpr std::array assetFolders{"text", "music", "sounds"};

[[nodiscard]] inline bool isAssetFolder(std::string_view name) {
    return std::ranges::any_of(assetFolders,
                               [&](const char* other) { return boost::iequals(name, other); });
}

/// A `.json` file may turn out to be something else.
[[nodiscard]] inline bool mayBeLevel(const fs::path& path) {
    return std::ranges::count(levelExtensions, extensionOf(path)) > 0 &&
           !isModFile(path.filename().string());
}

inline constexpr const char* sourceAdvice =
    "it is source code; ask its author for a build, or make one with graft pack";

/// Why a mod is refused that has a library only for another system, and what to do.
[[nodiscard]] inline std::string foreignModReason() {
    return foreignLibraryReason() + "; ask its author to pack it for this system too";
}

/// One that the game does not open.
[[nodiscard]] inline bool isForeignArchive(const fs::path& path) {
    return hasExtension(path, {".7z", ".bz2", ".gz", ".lz", ".rar", ".tar", ".tbz2", ".tgz", ".txz",
                               ".xz", ".zst"});
}

} // namespace graft::host
