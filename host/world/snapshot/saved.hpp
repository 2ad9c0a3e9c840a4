// Moving Progress into and out of a world.
#pragma once

#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] Progress progressOf(World& world);

/// Replaces the flags of save scope and the saved fields, and tells no one.
void setProgress(World& world, const Progress& progress);

/// Gives a singleton the saved fields that the world holds for it.
void loadSavedFields(World& world, const TypeInfo& type, std::byte* object);

} // namespace graft::host
