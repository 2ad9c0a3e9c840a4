// A thing's properties, and the keys by which things name each other.
#pragma once

#include "editor/document/document.hpp"
#include "editor/document/type_index.hpp"

#include <functional>

namespace graft::host::editor {

/// 0 if it is no number.
[[nodiscard]] double numberIn(const Value& value);
/// Of a list of two numbers.
[[nodiscard]] Vec2 pointIn(const Value& value);
[[nodiscard]] Value valueOf(Vec2 point);
/// Empty if it is no text.
[[nodiscard]] std::string textIn(const Value& value);
/// The items of a list, or else the value alone.
[[nodiscard]] Value::List itemsIn(const Value& value);

/// A default is left out, and a whole number is written as one.
void setProperty(Thing& thing, const PropertySummary& property, const Value& value);

/// The keys that its properties name.
[[nodiscard]] std::vector<std::string> referencesOf(const Thing& thing, const TypeIndex& types);
/// A reference for which `rename` gives the empty key is dropped.
[[nodiscard]] Thing withReferences(Thing thing, const TypeIndex& types,
                                   const std::function<std::string(const std::string&)>& rename);

/// As in a mirror: paths, and whatever is called left and right, or up and down.
[[nodiscard]] Thing flipped(Thing thing, const TypeIndex& types, bool isHorizontal);

/// `platform` of `machines.platform`.
[[nodiscard]] std::string shortName(const std::string& type);
/// `Low gravity` of `lowGravity`.
[[nodiscard]] std::string labelOf(std::string_view name);

} // namespace graft::host::editor
