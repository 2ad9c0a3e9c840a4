// Reading a world's objects without knowing their types.
#pragma once

#include "model/inspection.hpp"
#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] WorldView inspect(World& world);
[[nodiscard]] Inspection inspection(World& world, const Subject& chosen);

/// The types that placeholders stand for, sorted.
[[nodiscard]] std::vector<std::string> missingTypes(const World& world);

} // namespace graft::host
