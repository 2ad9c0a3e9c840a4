// The levels that a player can choose from, with what the save says of them.
#pragma once

#include "levels/level_file.hpp"
#include "saves/save_data.hpp"

namespace graft::host {

struct ListedLevel {
    std::string location;
    std::string name;
    std::string number; ///< within its world: "3". Empty for the ending.
    LevelPtr file{};    ///< null if it cannot be read
    bool isOpen = true;
};

/// A world of the game, or a plugin's levels; or part of one that has many.
struct LevelGroup {
    static constexpr std::size_t mostLevels = 6;

    std::string title;
    std::vector<ListedLevel> levels{};
};

/// The shipped level after which the credits roll.
inline constexpr std::string_view endingLevel = "ending";

/// By the number that starts their names. Each opens when the one before it is finished.
[[nodiscard]] std::vector<LevelGroup> listShippedLevels(const LevelLoader& loader,
                                                        const SaveData& save);
[[nodiscard]] std::vector<LevelGroup> listPluginLevels(const std::vector<PluginPtr>& plugins);

/// At most as many as the level says that it has.
[[nodiscard]] std::uint32_t gemsFound(const Level& level, const Progress& progress);

} // namespace graft::host
