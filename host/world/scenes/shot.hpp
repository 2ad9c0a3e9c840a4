// The camera as a scene moves and zooms it.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// To `subject`, or to `center` if that is 0.
void aimShot(World& world, graft_handle owner, graft_handle subject, Vec2 center,
             std::uint32_t ticks);
void zoomShot(World& world, graft_handle owner, float zoom, std::uint32_t ticks);
/// Only the object that moved the camera last can give it back.
void releaseShot(World& world, graft_handle owner, std::uint32_t ticks);
/// At the end of a tick, after the player's camera has moved.
void advanceShot(World& world);
/// Likewise, eases the offset that is only shown.
void advanceOffset(World& world);

[[nodiscard]] float zoomOf(const World& world);
/// The part of the level that is on the screen. `isShown` adds the offset.
[[nodiscard]] Rect visibleArea(const World& world, bool isShown);
/// What a plugin is told is the view. It is as large as the screen at any zoom, since plugins lay
/// out their HUDs by it.
[[nodiscard]] Rect unzoomedView(const World& world);

// For the snapshot's sections.
[[nodiscard]] std::string captureShot(const World& world);
void restoreShot(World& world, std::string_view bytes);
[[nodiscard]] std::string captureOffset(const World& world);
void restoreOffset(World& world, std::string_view bytes);

} // namespace graft::host
