// A snapshot that never leaves its process, and so needs no names, no encoding and no checks.
#pragma once

#include "world/world.hpp"

namespace graft::host {

struct PoolImage {
    /// Described members that lie side by side.
    struct Span {
        std::uint32_t offset = 0;
        std::uint32_t size = 0;
    };

    const TypeInfo* type = nullptr;
    std::uint32_t extent = 0;
    std::vector<std::uint32_t> free;
    std::vector<Span> spans;
    std::vector<std::byte> rows; ///< one for each object
};

struct WorldImage {
    /// About.
    [[nodiscard]] std::size_t bytes() const;

    Snapshot rest; ///< its only pools are the dormant ones
    std::vector<PoolImage> pools;
};

/// Only between ticks. It reuses the image's memory.
void saveImage(World& world, WorldImage& image);

/// Leaves the world that it was saved from as `restore` would leave a new one: each object is
/// constructed anew, and is given only what it describes. The world keeps its memory and its cells.
void loadImage(World& world, const WorldImage& image, const SettingValues& settings);

} // namespace graft::host
