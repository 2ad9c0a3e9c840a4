// Making the tile grid's kinds from plugins' types, and editing its cells.
#pragma once

#include "world/properties.hpp"

namespace graft::host {

/// Makes a tile of each stamp whose type is one.
void makeTileKinds(World& world, OnMisfit onMisfit);

/// The empty name clears the cell. A type that is not loaded leaves a placeholder.
void setTile(World& world, std::uint32_t cell, const std::string& type);

} // namespace graft::host
