// A first map, made from a text level so that the host need know no type.
#pragma once

#include "model/level.hpp"
#include "tools/tiled/json_file.hpp"

#include <map>

namespace graft::host::project_files {

/// Where a type's usual icon is.
struct IconPlace {
    bool isTile = false;
    std::uint32_t id = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// It leaves out the types that have no icon, and the properties of tiles.
[[nodiscard]] Json starterMap(const Level& plan, const std::map<std::string, IconPlace>& icons,
                              const std::string& tilesFile, const std::string& objectsFile);

} // namespace graft::host::project_files
