// The part of the level that is in view.
#pragma once

#include <graft/geometry.hpp>

namespace graft::host {

/// It keeps to whole pixels, so that what it follows does not shimmer against the tiles.
struct Camera {
    /// From the middle of the view. There is more room above, so that a jump does not move the
    /// camera.
    static constexpr Rect deadZone{-16, -40, 32, 56};

    graft_handle target = 0;
    graft_vec2 corner{}; ///< of the view
    graft_vec2 aim{};    ///< where `corner` would be if it never glided
    graft_rect limits{}; ///< what `aim` was last kept inside
    bool isGliding = false;
    float shakePixels = 0;
    std::uint32_t shakeTicks = 0; ///< left

    void centerOn(const Rect& subject, Vec2 view);
    /// Moves just enough to keep `subject` in the dead zone.
    void follow(const Rect& subject, Vec2 view);
    /// Brings a subject that has landed high in the dead zone slowly back, to show what is above.
    void settleOn(const Rect& subject, Vec2 view);
    /// Ends a tick's movement. An area smaller than the view is centred in it, and a change of area
    /// starts a glide.
    void keepInside(const Rect& area, Vec2 view);

    /// A weaker shake does not cut a stronger one short.
    void shake(float pixels, float seconds);
    /// How far the picture is from `corner` in this tick.
    [[nodiscard]] Vec2 tremor() const;
};

} // namespace graft::host
