// Carries out a plan. A running game notices the result, as it does any change to its mods.
#pragma once

#include "catalog/change_plan.hpp"

namespace graft::host {

/// Downloads and verifies every archive, and then changes all the mods at once. If it throws an
/// Error or Stopped, they are as they were.
void applyChange(const Folders& folders, const ModChange& change, const Transfer& transfer);

/// Where a mod goes that is removed or replaced, unless the game itself installed it.
[[nodiscard]] inline fs::path removedModsFolder(const Folders& folders) {
    return folders.userPlugins.parent_path() / "removed-mods";
}

} // namespace graft::host
