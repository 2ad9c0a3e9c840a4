// The world in a continue point: how it is stored, and whether today's plugins can go on with it.
#pragma once

#include "saves/save_data.hpp"
#include "session/supervisor.hpp"

namespace graft::host {

/// A large snapshot goes without the saved flags and fields, which the save holds anyway.
[[nodiscard]] std::string snapshotToStore(std::string snapshot);

/// A stored snapshot with the save's flags, and with today's stable names. Throws wire::Malformed.
[[nodiscard]] std::string snapshotToRestore(const std::string& stored, const Level& level,
                                            const Progress& progress);

/// For `ContinuePoint::stateAtStart`: what restarting the level in play would put back.
[[nodiscard]] std::string stateAtStartOf(const Supervisor& world);

/// The save's progress for a fresh start of a level. If that is the unfinished level of the
/// continue point, this is a restart, and undoes what the level has done to the saved state.
[[nodiscard]] Progress progressToStart(const SaveData& save, const LevelFile& level);

struct Restoration {
    std::string failure;    ///< why it cannot be restored; empty if it can
    std::string snapshot{}; ///< as the plugins have it now, with the save's progress
    std::vector<std::string> warnings{};
};

/// Restores it in a separate world, so that a plugin that fails at it is not quarantined.
[[nodiscard]] Restoration tryRestoring(const Supervisor& world, const LevelPtr& level,
                                       const ContinuePoint& point, const Progress& progress);

} // namespace graft::host
