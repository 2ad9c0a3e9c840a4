// A world of the map, as `[[worlds]]` describes it in a mod.toml or the game's assets.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// What must be so before a world or a level opens.
struct Unlock {
    std::string after{};    ///< a level to have finished; empty for none
    std::uint32_t gems = 0; ///< how many to have found in all the worlds of the same file
    std::string place{};    ///< of `after`, as `file:line:column`
    friend bool operator==(const Unlock&, const Unlock&) = default;
};

/// The most ticks for gold, silver and bronze; all 0 for a level that has no medals.
using MedalTimes = std::array<std::uint32_t, 3>;

/// The landscapes that a world can have on the map. The first is the default.
inline constexpr std::array<std::string_view, 5> worldLooks{"islands", "orchard", "caves", "canopy",
                                                            "frost"};

struct PlannedLevel {
    std::string name;
    std::string place{}; ///< `file:line:column`
    /// It stays shut until the level before it is finished.
    bool isLocked = true;
    bool isEnding = false;
    Unlock unlock{};
    /// If not, it is a scene or a shop, with no number, time or finish card.
    bool isTimed = true;
    MedalTimes medals{};

    /// An extra level lies off the way through its world, so no other level waits for it.
    [[nodiscard]] bool isExtra() const { return unlock.gems > 0 || !unlock.after.empty(); }
    friend bool operator==(const PlannedLevel&, const PlannedLevel&) = default;
};

struct WorldPlan {
    static constexpr std::size_t mostWorlds = 1000;
    static constexpr std::size_t mostLevels = 4096; ///< in all the worlds of one file

    /// Worlds are listed from the lowest, and those with no `order` come last.
    [[nodiscard]] double rank() const { return order.value_or(std::numeric_limits<double>::max()); }

    std::string title{}; ///< empty for the mod's own
    std::optional<double> order{};
    /// Its first level stays shut until the world before it, in the same file, is finished.
    bool isLocked = true;
    Unlock unlock{};
    std::vector<PlannedLevel> levels{};
    std::uint32_t look = 0; ///< in `worldLooks`
    friend bool operator==(const WorldPlan&, const WorldPlan&) = default;
};

} // namespace graft::host
