// The part of the level that is in view.
#pragma once

#include <graft/geometry.hpp>

namespace graft::host {

/// It keeps to whole pixels, so that what it follows does not shimmer against the tiles.
struct Camera {
    graft_handle target = 0;
    graft_vec2 corner{};

    void centerOn(const Rect& subject, Vec2 view);
    /// Moves just enough to keep `subject` in the dead zone.
    void follow(const Rect& subject, Vec2 view);
    /// A level smaller than the view is centred in it.
    void keepInside(const Rect& level, Vec2 view);
};

} // namespace graft::host
