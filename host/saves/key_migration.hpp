// Version 1.0 kept what was found in a mod's level under its plain name, NAME, which is now
// PLUGIN/NAME.
#pragma once

#include "saves/save_data.hpp"

namespace graft::host {

struct InstalledLevels {
    std::set<std::string> shipped;
    std::set<std::string> ofMods; ///< as `PLUGIN/NAME`
};

/// Whether `migrateKeys` may have anything to do.
[[nodiscard]] bool hasPlainKeys(const SaveData& save);

/// Gives what is under each plain name to the levels of that name that the player has finished or
/// is in, or else to all that are installed. If there are none, it waits for a later call.
void migrateKeys(SaveData& save, const InstalledLevels& installed);

/// With `prefix` before the first stable name of the level `key` in it, unless that has it already.
[[nodiscard]] std::string withKeyPrefix(std::string text, const std::string& prefix,
                                        const std::string& key);

} // namespace graft::host
