// Reading a recording that may be a stranger's, and taking from it the run to race.
#pragma once

#include "session/replay/recording.hpp"

namespace graft::host {

/// In updates: half an hour.
inline constexpr std::uint64_t longestGhost = std::uint64_t{30} * 60 * GRAFT_TICKS_PER_SECOND;

/// It is parsed in a decoder. Throws an Error that names the file, the place and the cause.
[[nodiscard]] Recording readGhostFile(const fs::path& file, const std::stop_token& stop = {});

/// Those that it visits.
[[nodiscard]] std::vector<Recording::LevelChange> levelsOf(const Recording& recording);

struct GhostRun {
    Recording recording; ///< it stays in one level, and has no hashes
    bool leavesByDoor = false;
};

/// The part of a recording from where it first enters a level to where it leaves for another.
/// Throws an Error with the cause alone if there is none, or if it is not plain play.
[[nodiscard]] GhostRun runThrough(std::uint64_t levelHash, Recording whole);

} // namespace graft::host
