// Finds files as Windows and macOS do, where many mods and maps are made.
#pragma once

#include "os/files.hpp"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace graft::host {

/// In the order in which they are tried for a level's name that has none.
inline constexpr std::array<std::string_view, 4> levelExtensions{".toml", ".tmx", ".tmj", ".json"};
/// Without `.json`, which tilesets and dumps have too.
inline constexpr auto levelOnlyExtensions =
    std::span{levelExtensions}.first(levelExtensions.size() - 1);

/// In lower case.
[[nodiscard]] std::string extensionOf(const fs::path& path);

/// Sorted. A folder that cannot be read has none.
[[nodiscard]] std::vector<std::string> namesInFolder(const fs::path& folder);

/// Of `names`, `wanted` itself, or else the one that differs from it only in letter case or in how
/// its accents are stored. With no such name it gives `wanted`; with two it throws an Error that
/// starts with `shown`.
[[nodiscard]] std::string matchingName(const std::string& wanted,
                                       const std::vector<std::string>& names,
                                       const fs::path& shown);

/// A name of letters, digits, `_` and `-` for a file's, the same on every system: `My-Cafe-1` for
/// `My Café (1)`. Where that would lose letters of another script, it ends in a hash of them all.
[[nodiscard]] std::string identifierFor(const std::string& name);

/// In lower case and without accents, so that a search finds text however it is typed.
[[nodiscard]] std::string foldedForSearch(std::string_view text);

/// The path with each of its parts matched in that way.
[[nodiscard]] fs::path matchingPath(const fs::path& path);

} // namespace graft::host
