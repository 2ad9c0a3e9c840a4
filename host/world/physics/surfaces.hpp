// What a moving body can run into: tiles, and objects that are solid.
#pragma once

#include "world/tiles/tile_grid.hpp"

#include <span>

namespace graft::host {

inline constexpr std::uint32_t allSides =
    GRAFT_SIDE_LEFT | GRAFT_SIDE_RIGHT | GRAFT_SIDE_TOP | GRAFT_SIDE_BOTTOM;

struct SolidObject {
    graft_handle handle = 0;
    Rect box;
    graft_solid solid{};
};

/// A body that a moving solid is about to carry or push.
struct Passenger {
    graft_handle handle;
    Vec2 by;
    bool isPushed;
};

struct Obstacles {
    const TileGrid& grid;
    std::span<const SolidObject> solids{};
};

/// How far a box gets along one axis, and what stops it there, if anything.
struct Stop {
    float reached = 0;
    const TileKind* tile = nullptr;
    const SolidObject* object = nullptr; ///< comes before `tile`
};

/// Pulls `stop` back to the first shape whose `face` the box meets on its way there.
[[nodiscard]] Stop stopAtShapes(const Obstacles& obstacles, Rect box, std::uint32_t face,
                                bool drops, Stop stop);

} // namespace graft::host
