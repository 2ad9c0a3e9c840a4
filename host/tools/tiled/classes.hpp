// Plugins' types as Tiled's classes. A designer's own classes, members, defaults and colours are
// kept.
#pragma once

#include "levels/tiled/written_defaults.hpp"
#include "model/protocol.hpp"
#include "tools/tiled/json_file.hpp"

namespace graft::host::project_files {

using tiled::levelClassName;
using tiled::WrittenDefaults;

[[nodiscard]] std::string enumNameOf(const std::string& type, const std::string& property);
/// With `name`, `type` and `value`, as a map or a tileset holds it.
[[nodiscard]] Json tiledProperty(const std::string& name, const Value& value);

/// `written` is what the last run gave the classes.
void updateClasses(Json& propertyTypes, const std::vector<TypeSummary>& types,
                   const WrittenDefaults& written);
/// The same for Tiled 1.8, which has classes for objects in a file of their own.
void updateObjectTypes(Json& objectTypes, const std::vector<TypeSummary>& types,
                       const WrittenDefaults& written);
void noteWritten(WrittenDefaults& written, const std::vector<TypeSummary>& types);

} // namespace graft::host::project_files
