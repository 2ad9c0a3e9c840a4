// Objects' properties as TOML, in a level's legend and in a mod.toml alike.
#pragma once

#include "base/value.hpp"
#include "formats/toml_file.hpp"

#include <map>
#include <string>

namespace graft::host {

struct WrittenProperty {
    Value value;
    toml::source_region where;
};

using PropertiesByName = std::map<std::string, WrittenProperty>;

/// A table stands for the properties in it, so `gravity = { scale = 2 }` adds `gravity.scale`.
/// Throws an Error that names the place.
void addProperty(const TomlFile& file, const std::string& name, const toml::node& node,
                 PropertiesByName& properties, std::size_t depth = 0);

} // namespace graft::host
