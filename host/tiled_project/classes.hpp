// Plugins' types as Tiled's classes. A designer's own classes, members and colours are kept.
#pragma once

#include "link/protocol.hpp"
#include "tiled_project/json_file.hpp"

namespace graft::host::project_files {

inline constexpr const char* levelClassName = "GraftLevel";

[[nodiscard]] std::string enumNameOf(const std::string& type, const std::string& property);
/// With `name`, `type` and `value`, as a map or a tileset holds it.
[[nodiscard]] Json tiledProperty(const std::string& name, const Value& value);

/// `written` has, for each class, the members that the last run gave it.
void updateClasses(Json& propertyTypes, const std::vector<TypeSummary>& types, const Json& written);
/// The same for Tiled 1.8, which has classes for objects in a file of their own.
void updateObjectTypes(Json& objectTypes, const std::vector<TypeSummary>& types,
                       const Json& written);
void noteWritten(Json& written, const std::vector<TypeSummary>& types);

} // namespace graft::host::project_files
