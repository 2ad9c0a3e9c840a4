// The classes and enums of the Tiled project that a map belongs to.
#pragma once

#include "levels/tiled/custom_types.hpp"
#include "levels/tiled/tiled_map.hpp"

namespace graft::host::tiled {

class ProjectTypes {
public:
    /// A map that has no project has no types. Nor has one whose project cannot be read, which
    /// Tiled opens too; that is a warning.
    ProjectTypes(MapFiles& source, const Element& map, std::vector<std::string>& warnings);

    /// Null if there is none. A class lacks the members that `graft tiled` wrote and nobody has
    /// edited. What is found becomes a part of the level's hash.
    [[nodiscard]] const CustomType* use(const std::string& name, const std::string& kind);

private:
    [[nodiscard]] std::vector<fs::path> projectsOf(const Element& map);
    [[nodiscard]] ProjectFile open(const fs::path& path);
    [[nodiscard]] fs::path choose(std::vector<fs::path> projects, const fs::path& map,
                                  std::vector<std::string>& warnings);
    void load(const fs::path& path);

    MapFiles& files;
    /// By name and use, since a class of objects and a class of properties may share a name.
    std::map<std::pair<std::string, std::string>, CustomType> types;
    std::set<const CustomType*> used;
};

} // namespace graft::host::tiled
