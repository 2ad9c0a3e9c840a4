// Moving a rectangle along one axis until something stops it.
#pragma once

#include "world/surfaces.hpp"

namespace graft::host {

/// What stopped a box on its way down.
struct Footing {
    graft_handle object = 0; ///< 0 for a tile
    graft_vec2 velocity{};
    graft_surface surface{1, 0};
};

[[nodiscard]] CellSpan cellsUnder(const GridAxis& axis, float start, float size);

/// True if it was stopped. Slopes do not stop it.
bool sweepAcross(const Obstacles& obstacles, graft_rect& box, float distance);

/// True if it was stopped; a distance of 0 is stopped by what the box rests on. With `drops`, what
/// is solid on top only does not count.
bool sweepDown(const Obstacles& obstacles, graft_rect& box, float distance, bool drops,
               Footing& footing);

} // namespace graft::host
