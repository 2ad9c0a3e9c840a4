// The properties that a designer gives to a map, a layer, a tile or an object.
#pragma once

#include "base/value.hpp"
#include "level/tiled/element.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace graft::host::tiled {

struct Property {
    /// An object is a Reference that holds its id, and a file is a path from the map's folder.
    Value value;
    std::string place;
};

/// A class's members are named through it: `gravity.scale`.
using Properties = std::map<std::string, Property>;

[[nodiscard]] Properties readProperties(const Element& owner, const fs::path& mapFolder);

/// Adds those of `base` that `properties` does not have.
void inherit(Properties& properties, const Properties& base);

/// Takes out a property that the game itself reads. Throws an Error if it is not true or false.
[[nodiscard]] std::optional<bool> takeSwitch(Properties& properties, const std::string& name);

/// These also read text, which is all that old maps have.
[[nodiscard]] std::optional<double> numberOf(const Value& value);
[[nodiscard]] std::optional<bool> truthOf(const Value& value);

} // namespace graft::host::tiled
