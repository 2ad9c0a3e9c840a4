// A run through a world, level by level, against the best one.
#pragma once

#include "app/ui/overlay.hpp"
#include "saves/splits.hpp"

namespace graft::host {

inline constexpr float splitsPanelWidth = 98;

/// `corner` is its top left.
void drawSplitsPanel(Overlay& overlay, Vec2 corner, const WorldRun& run);

} // namespace graft::host
