// A map's own properties, which say what a text level's keys do.
#pragma once

#include "levels/tiled/custom_properties.hpp"
#include "model/level.hpp"

namespace graft::host::tiled {

/// The level has its objects by now. Another game may use the same names in its own way, so a
/// value that does not fit is a warning.
void applySettings(const Properties& properties, Level& level);

} // namespace graft::host::tiled
