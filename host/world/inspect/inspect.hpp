// Reading a world's objects without knowing their types.
#pragma once

#include "model/inspection.hpp"
#include "model/object_view.hpp"
#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] WorldView inspect(World& world);
[[nodiscard]] Inspection inspection(World& world, const Subject& chosen);

/// The objects whose plugins are missing.
[[nodiscard]] std::vector<ObjectView> placeholders(World& world);

/// With each Reference's handle turned into an id.
[[nodiscard]] Value withIds(World& world, Value value);

/// The types that placeholders stand for, sorted.
[[nodiscard]] std::vector<std::string> missingTypes(const World& world);

} // namespace graft::host
