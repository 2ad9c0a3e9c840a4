// The properties that a designer gives to a map, a layer, a tile or an object.
#pragma once

#include "base/value.hpp"
#include "levels/tiled/project_types.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace graft::host::tiled {

struct Property {
    /// An object is a Reference that holds its id, and a file is a path from the map's folder.
    Value value;
    std::string place;
    std::string choice{};   ///< its name in an enum that Tiled saves as a number
    bool isDefault = false; ///< it is only what its owner's class gives
};

/// A class's members are named through it: `gravity.scale`.
using Properties = std::map<std::string, Property>;

class PropertyReader {
public:
    PropertyReader(MapFiles& files, const Element& map, std::vector<std::string>& warnings)
        : project(files, map, warnings), mapFolder(map.file->parent_path().lexically_normal()) {}

    /// Those that it gives itself. One whose type is a class has all of that class's members.
    [[nodiscard]] Properties read(const Element& owner);
    /// What the project gives a `map`, `layer`, `object`, `tile` or `tileset` of this class.
    [[nodiscard]] const Properties& defaultsOf(const std::string& className,
                                               const std::string& kind);

private:
    void addMembers(const Element& owner, const CustomType* type, const std::string& prefix,
                    Properties& properties);
    void add(const Element& property, const Element& declared, const std::string& name,
             Properties& properties);
    std::optional<Value> valueOf(const Element& property, const std::string& type);
    Value listOf(const Element& property);

    ProjectTypes project;
    fs::path mapFolder;
    std::map<const CustomType*, Properties> defaults;
    std::size_t depth = 0;
    std::size_t expandedBytes = 0; ///< of what classes have added to properties
};

/// Adds those of `base` that `properties` does not have, or has only as defaults.
void inherit(Properties& properties, const Properties& base);

/// Takes out a property that the game itself reads. Throws an Error if it is not true or false.
[[nodiscard]] std::optional<bool> takeSwitch(Properties& properties, const std::string& name);

/// These also read text, which is all that old maps have.
[[nodiscard]] std::optional<double> numberOf(const Value& value);
[[nodiscard]] std::optional<bool> truthOf(const Value& value);

} // namespace graft::host::tiled
