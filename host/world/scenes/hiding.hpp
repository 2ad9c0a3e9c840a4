// Objects whose pictures other objects have hidden.
#pragma once

#include "world/world.hpp"

namespace graft::host {

void setHidden(World& world, graft_handle target, graft_handle source, bool hides);
/// A source that is a placeholder does not count.
[[nodiscard]] bool isHidden(const World& world, graft_handle target);
/// Forgets the pairs of which one has gone.
void pruneHidden(World& world);

// For the snapshot's sections.
[[nodiscard]] std::string captureHidden(const World& world);
void restoreHidden(World& world, std::string_view bytes);

} // namespace graft::host
