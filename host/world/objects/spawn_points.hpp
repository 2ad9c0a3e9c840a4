// The places where a level puts objects: cells, and a Tiled map's own objects.
#pragma once

#include "world/tiles/tile_grid.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace graft::host {

struct SpawnPoint {
    std::uint32_t prefab = 0; ///< in `Level::prefabs`
    std::uint64_t stableId = 0;
    Rect box;
    std::optional<Look> look; ///< the map's art for it, in the level
    bool isMirrored = false;
};

/// For the prefabs that are `wanted`: a text level's cells in reading order, or a map's layers and
/// then its objects.
void forEachSpawnPoint(const Level& level, const TileGrid& grid, const std::vector<bool>& wanted,
                       const std::function<void(const SpawnPoint&)>& visit);

/// The stable id of the `ordinal`th object, in reading order, that has a prefab's key.
[[nodiscard]] std::uint64_t placedId(std::string_view key, std::uint32_t ordinal);

} // namespace graft::host
