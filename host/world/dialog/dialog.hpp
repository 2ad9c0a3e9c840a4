// Runs the dialog that plugins have queued. It works from the English text alone, so that a
// recording replays in any language.
#pragma once

#include "world/world.hpp"

namespace graft::host {

void addDialogStep(World& world, DialogStep step);
void dropDialogSteps(World& world, const std::string& plugin);

/// In each tick, once the actions are held and before any callback reads them. While a dialog is
/// open it takes them all, even in the tick in which it closes. A handler may spawn or remove.
void updateDialog(World& world);

[[nodiscard]] std::optional<DialogView> dialogViewOf(const World& world);

// For snapshot/sections.cpp.
[[nodiscard]] std::string captureDialog(const World& world);
void restoreDialog(World& world, std::string_view bytes);

} // namespace graft::host
