// Carrying out an Edit.
#pragma once

#include "model/edit.hpp"
#include "world/world.hpp"

namespace graft::host {

/// The parts of a graft_body that can be edited, with offsets from its start.
[[nodiscard]] const std::vector<Field>& bodyFields();

/// 0 if there is none. It may be a placeholder's.
[[nodiscard]] graft_handle handleOf(const World& world, const Subject& subject);

/// Throws an Error, with the world untouched, if the edit makes no sense in it.
void applyEdit(World& world, const Edit& edit);

} // namespace graft::host
