// One screen of the world map: a landscape, the road across it, and the levels along that.
#pragma once

#include "app/progress/world_list.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

struct MapStop {
    const ListedLevel* listed = nullptr;
    Vec2 junction{}; ///< where it is on the road, or where the path to it leaves the road
    Vec2 place{};
    // Filled in when its page is first shown, since reading every mod's levels would be slow.
    bool isOpen = false;
    bool isFinished = false;
    LevelPtr file{};    ///< null if it is shut or cannot be read
    std::string name{}; ///< or for one that is shut, what opens it
    LevelRecord record{};
    MedalTimes medalTimes{};
    std::optional<std::size_t> medal{};
    std::uint32_t gemsFound = 0;
};

/// A world, or a part of one that has many levels.
struct MapPage {
    static constexpr std::size_t mostStops = 8;

    /// Where the road is painted in this landscape's picture.
    [[nodiscard]] Vec2 roadAt(float x) const;
    /// Fills in its stops, once.
    void read(const WorldList& worlds, const SaveData& save);

    const ListedWorld* world = nullptr;
    std::vector<MapStop> stops{}; ///< at least one
    bool isRead = false;
};

/// They point into `worlds`.
[[nodiscard]] std::vector<MapPage> mapPagesOf(const WorldList& worlds);

} // namespace graft::host
