// Reading and editing a world's objects without knowing their types.
#pragma once

#include "model/edit.hpp"
#include "model/inspection.hpp"
#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] WorldView inspect(World& world);
[[nodiscard]] Inspection inspection(World& world, const Subject& chosen);

/// The types that placeholders stand for, sorted.
[[nodiscard]] std::vector<std::string> missingTypes(const World& world);

[[nodiscard]] PlayerStatus playerStatusOf(World& world);

/// The parts of a graft_body that can be edited, with offsets from its start.
[[nodiscard]] const std::vector<Field>& bodyFields();

/// 0 if there is none. It may be a placeholder's.
[[nodiscard]] graft_handle handleOf(const World& world, const Subject& subject);

/// Throws an Error, with the world untouched, if the edit makes no sense in it.
void applyEdit(World& world, const Edit& edit);

[[nodiscard]] std::vector<PlacedObject> placedObjects(const World& world, const Rect& area);

} // namespace graft::host
