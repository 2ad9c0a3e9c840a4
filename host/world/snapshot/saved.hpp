// Moving Progress into and out of a world.
#pragma once

#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] Progress progressOf(World& world);

/// Replaces the flags of save scope and the saved fields, and tells no one.
void setProgress(World& world, const Progress& progress);

/// The same, but what rewinds stays as the world has it.
void setLastingProgress(World& world, const Progress& progress);

/// Gives a singleton the saved fields that the world holds for it.
void loadSavedFields(World& world, const TypeInfo& type, std::byte* object);

/// For `WorldStatus::savedStateAtStart`.
[[nodiscard]] Progress savedStateAtStart(const World& world);
/// After a restore, since a new build may have changed which of its fields rewind.
void reviseSavedState(World& world);

// For the snapshot's sections.
[[nodiscard]] std::string captureSavedState(const World& world);
void restoreSavedState(World& world, std::string_view bytes);

} // namespace graft::host
