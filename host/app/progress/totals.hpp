// What a save's records come to: medals, and sums over many levels.
#pragma once

#include "app/progress/world_list.hpp"

namespace graft::host {

/// 0 for gold, 1 for silver and 2 for bronze. Nothing if the time is too long for any.
[[nodiscard]] std::optional<std::size_t> medalFor(const MedalTimes& times, std::uint64_t ticks);

/// A level as it is listed has medals. A mod's replacement for it, at another location, has none.
[[nodiscard]] MedalTimes medalTimesOf(const ListedLevel* level, const std::string& location);

/// Of the timed levels, without an ending.
struct Totals {
    /// Of the game's worlds, for null, or of one mod's. It reads no level.
    Totals(const WorldList& worlds, const PluginPtr& owner, const SaveData& save);

    std::size_t levels = 0;
    std::size_t finished = 0;
    std::uint32_t gems = 0;
    std::uint64_t coins = 0;
    std::uint64_t deaths = 0;
    std::array<std::size_t, 3> medals{}; ///< each level counts for its best
    /// Of each level's best time; nothing until all but the extras have one.
    std::optional<std::uint64_t> bestTicks = 0;
    AttemptKind attemptKind = AttemptKind::unaided; ///< the least among those times

private:
    void add(const LevelRecord& record, const MedalTimes& medalTimes, bool isExtra);
};

} // namespace graft::host
