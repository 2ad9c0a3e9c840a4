// Reading a world's objects without knowing their types.
#pragma once

#include "world/object_view.hpp"
#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] WorldView inspect(World& world);

/// The types that placeholders stand for, sorted.
[[nodiscard]] std::vector<std::string> missingTypes(const World& world);

} // namespace graft::host
