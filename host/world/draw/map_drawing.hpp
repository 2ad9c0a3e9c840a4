// Drawing a Tiled map's own art. It costs what is in view, and keeps nothing in snapshots.
#pragma once

#include "world/objects/spawn_points.hpp"

#include <map>
#include <unordered_map>
#include <vector>

namespace graft::host {

struct World;

/// What is worked out once from the level and the loaded types.
struct MapScenery {
    /// An object layer's objects, by the square of the level that their middles are in.
    struct Index {
        static constexpr float side = 256;
        std::map<std::pair<int, int>, std::vector<std::uint32_t>> squares;
        std::vector<std::uint32_t> large; ///< those that reach past the squares next to theirs
    };

    std::vector<Index> indexes; ///< for each layer
    /// For no prefab and then for each: whether its art is drawn where the map has it.
    std::vector<bool> staysInPlace;
    /// The objects that carry the map's art with them, by stable id.
    std::unordered_map<std::uint64_t, SpawnPoint> carried;
    float carriedMargin = 0; ///< how far that art may reach past its object

    // These are of the layer that is being drawn, and are kept for their memory.
    std::vector<std::pair<std::size_t, std::size_t>> bands; ///< each row of blocks that is in view
    std::vector<std::uint32_t> nearObjects;
};

[[nodiscard]] MapScenery prepareScenery(const World& world);

/// Adds the layers to the frame that is being rendered.
void drawMapLayers(World& world);

/// Puts the map's art for an object in place of the pictures that its plugin has drawn since the
/// frame had `first` commands. An object that draws nothing, such as a coin that has been taken,
/// still shows nothing.
void replaceWithMapArt(World& world, const SpawnPoint& spawnPoint, graft_handle handle,
                       std::size_t first);

} // namespace graft::host
