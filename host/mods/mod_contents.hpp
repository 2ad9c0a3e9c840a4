// Which levels and replacements a mod has, by their files' names alone.
#pragma once

#include "assets/asset_folder.hpp"
#include "model/world_plan.hpp"

namespace graft::host {

struct ModContents {
    [[nodiscard]] bool isEmpty() const { return levelFiles.empty() && replacements.empty(); }
    /// Without their extensions, sorted.
    [[nodiscard]] std::vector<std::string> levelNames() const;

    fs::path levelFolder = "levels";       ///< empty if they lie loose at the mod's top
    std::vector<std::string> levelFiles{}; ///< in that folder, sorted
    fs::path replaceFolder = "replace";    ///< in the letter case that it has
    /// All the files under `replace/`, as paths from there, sorted: `music/orchard.ogg`.
    std::vector<std::string> replacements{};
    friend bool operator==(const ModContents&, const ModContents&) = default;
};

/// By its extension, and for `.json` by a look at its contents.
[[nodiscard]] bool isLevelAmong(const AssetFolder& files, const fs::path& path);

/// With `allowsLooseLevels`, a mod that has none in `levels/` may have them in `maps/`, or else at
/// its top.
[[nodiscard]] ModContents listContents(const AssetFolder& files, bool allowsLooseLevels);

/// Throws an Error, with the place and the nearest name, for a level that is not among the
/// contents, is listed twice or can never open. Gives the worlds with each name spelt as its file's
/// is.
[[nodiscard]] std::vector<WorldPlan> checkedWorlds(std::vector<WorldPlan> worlds,
                                                   const ModContents& contents);

} // namespace graft::host
