// What stops a moving rectangle other than whole cells: collision shapes, slopes and solid objects.
#pragma once

#include "world/physics/surfaces.hpp"

namespace graft::host {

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
