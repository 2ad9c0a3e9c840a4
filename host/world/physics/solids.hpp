// Objects that are solid: standing on them, and being carried, pushed and crushed by them.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// The solid objects that reach into `area`, other than `except`. Good until the next call.
[[nodiscard]] std::span<const SolidObject> solidsIn(World& world, const Rect& area,
                                                    graft_handle except);

/// Moves a body among the tiles and the solid objects.
void moveBody(World& world, graft_body& body, graft_move& move);

/// Whether `rider` stands on top of `solid`.
[[nodiscard]] bool isRiding(const World& world, const graft_body& rider, const Rect& solid);

/// Takes along the riders of a solid object that has come from `from`, and pushes what was in its
/// way. What cannot get out of the way is sent GRAFT_CRUSHED.
void carry(World& world, graft_handle solid, Vec2 from);

} // namespace graft::host
