// Drawing a type's animations, and the skin that a mod has given it.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Draws what `type` shows in a pose. `body` is the object itself, and null if the pose is made up.
/// False if the type has no animation for the pose.
bool addPose(World& world, const TypeInfo& type, const graft_pose& pose, const graft_sprite& sprite,
             const graft_body* body = nullptr);

// For a type with a skin, once it has rendered. They replace its picture among the frame's
// commands from `first` on.
void applySkin(World& world, const TypeInfo& type, const graft_body& body, std::size_t first);
void applySkin(World& world, const TypeInfo& type, const graft_cell& cell, std::size_t first);

} // namespace graft::host
