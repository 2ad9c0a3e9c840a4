// The tilesets of tile types and of objects. Maps hold their ids, so they only ever grow.
#pragma once

#include "tools/tiled/json_file.hpp"
#include "tools/type_icons.hpp"

namespace graft::host::project_files {

[[nodiscard]] Json emptyTileset(const std::string& name);

/// Gives the icon's id, and adds a tile unless one has its file. The icon takes that tile's size:
/// an object whose size is not its tile's counts as resized.
std::uint32_t addToTileset(Json& tileset, TypeIcon& icon);

} // namespace graft::host::project_files
