// Where each of the player's saved games lies.
#pragma once

#include "os/files.hpp"

#include <string>

namespace graft::host {

/// They are numbered from 1.
inline constexpr int slotCount = 3;

/// In a slot's folder: its save, and a folder of its recorded runs, which is deleted with it.
inline constexpr const char* saveFileName = "save.toml";
inline constexpr const char* runsFolderName = "best-runs";
/// Beside the slots: friends' recordings, which all of them race.
inline constexpr const char* ghostFolderName = "ghosts";

/// The first is `saves` itself, where Graft 1.0 kept its one save. Empty if `saves` is.
[[nodiscard]] inline fs::path slotFolder(const fs::path& saves, int slot) {
    return slot == 1 || saves.empty() ? saves : saves / ("slot-" + std::to_string(slot));
}

} // namespace graft::host
