// Turning the world into a Frame.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Reuses the frame's memory.
void render(World& world, Frame& frame, const std::optional<ViewOverride>& viewOverride = {});

/// Calls the plugins as `render` does and finds the same faults, but keeps nothing that they draw.
void renderAndDiscard(World& world);

// For a plugin's `render`.
/// Gives its number, for `DrawCommand::text`.
std::uint32_t addText(World& world, std::string_view text);
void addDraw(World& world, const graft_draw& draw);
void addSprite(World& world, const graft_sprite& sprite);

} // namespace graft::host
