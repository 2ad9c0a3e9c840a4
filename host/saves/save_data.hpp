// What the player has done, and where they stopped.
#pragma once

#include "model/progress.hpp"
#include "os/files.hpp"
#include "saves/splits.hpp"

#include <map>
#include <optional>
#include <set>

namespace graft::host {

/// What an attempt at a level counts for.
enum class AttemptKind : std::uint8_t {
    unaided,
    assisted, ///< slowed, invincible or rewound at some point
    modded,   ///< it would have gone differently with the game's own plugins
    together, ///< more than one has played in it
    untimed   ///< not played from the level's start
};

/// Of a level that has been finished. Times are in ticks.
struct LevelRecord {
    std::optional<std::uint64_t> best{};
    std::optional<std::uint64_t> bestAssisted{};
    std::optional<std::uint64_t> bestModded{};
    // The most and the fewest of any finish. Graft 1.0 kept neither.
    std::optional<std::uint32_t> coins{};
    std::optional<std::uint32_t> deaths{};
    std::optional<std::uint64_t> bestTogether{};

    /// True if the time is the best of its kind, and, if it is a solo one, no unaided one is as
    /// good.
    bool add(std::uint64_t ticks, AttemptKind attemptKind);
    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;
};

struct ContinuePoint {
    /// Of both snapshots and `stateAtStart`. A world that is larger is continued from its
    /// checkpoint.
    static constexpr std::size_t largestSnapshot = 8 * mebibyte;

    std::string level; ///< as `LevelFile::location`
    std::uint64_t checkpoint = 0;
    AttemptKind attemptKind = AttemptKind::unaided;
    /// Empty for the checkpoint or the level's start. The save's Progress replaces its own.
    std::string snapshot{};
    // What the snapshot was taken with, and its own hash then.
    std::uint64_t levelHash = 0;
    std::map<std::string, std::uint64_t> pluginHashes{};
    std::uint64_t snapshotHash = 0;
    /// Of the same attempt played without mods; empty if it has had none, or is marked already.
    std::string unmoddedSnapshot{};
    /// An encoded Progress: the saved state that the level has changed, as it was at its start.
    /// Empty if there is none.
    std::string stateAtStart{};
    friend bool operator==(const ContinuePoint&, const ContinuePoint&) = default;
};

struct SaveData {
    static constexpr int version = 1;

    Progress progress;                           ///< its flags are sorted by name
    std::map<std::string, LevelRecord> finished; ///< by `LevelFile::location`
    std::uint64_t ticksPlayed = 0;
    std::optional<ContinuePoint> continuePoint;
    /// The names that `migrateKeys` has found no level for; nothing until it has seen a 1.0 save.
    std::optional<std::set<std::string>> unclaimedKeys{std::in_place};
    Splits splits{};
    friend bool operator==(const SaveData&, const SaveData&) = default;
};

/// Sets the flag `coinsFound` to the sum of each level's best haul. While that is 0, there is none.
void setCoinsFound(Progress& progress, const SaveData& save);

[[nodiscard]] std::string encodeSave(const SaveData& save);
/// Throws a NewerFormat, or an Error that names the file, the place and the cause.
[[nodiscard]] SaveData parseSave(std::string_view bytes, const std::string& fileName);

} // namespace graft::host
