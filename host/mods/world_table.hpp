// Reads `[[worlds]]`, and works out what each of their levels waits for.
#pragma once

#include "formats/toml_file.hpp"
#include "model/world_plan.hpp"

namespace graft::host {

/// `worlds` is the value of that key. Gives them sorted by `order`. Throws an Error that names the
/// place.
[[nodiscard]] std::vector<WorldPlan> readWorlds(const TomlFile& file, const toml::node& worlds);

/// What must be so before one level opens, with its world's conditions included.
struct LevelLock {
    const PlannedLevel* level = nullptr;
    std::vector<std::string> after{}; ///< levels to have finished, named as `Unlock::after` is
    std::uint32_t gems = 0;
};

/// For the worlds of one file: one for each of their levels, in order, which points into them.
[[nodiscard]] std::vector<LevelLock> locksOf(const std::vector<WorldPlan>& worlds);

} // namespace graft::host
