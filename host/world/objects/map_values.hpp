// What a Tiled map can say for a field, when Tiled has no property of the field's kind.
#pragma once

#include "model/level.hpp"
#include "world/objects/catalog.hpp"

#include <optional>
#include <vector>

namespace graft::host {

/// Reads text as the number, point or list that the field takes, and a polyline as its points.
/// What it cannot read it leaves as it is.
[[nodiscard]] Value mapValueFor(const Level& level, const Prefab& prefab, const FieldShape& shape,
                                const Value& value);

/// For a name such as `size.x`, a number field that is that part of a point or a rectangle.
[[nodiscard]] std::optional<Field> partOfField(const TypeInfo& type, std::string_view name);

/// The properties that a map's object gives by its shape: a path, `size`, `columns` and `rows`.
[[nodiscard]] std::vector<NamedValue> shapeProperties(const Level& level, const Prefab& prefab,
                                                      const TypeInfo& type);

} // namespace graft::host
