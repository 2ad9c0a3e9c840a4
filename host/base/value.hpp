// A field's value with no C++ type attached, as levels give it and dumps show it.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace graft::host {

struct Reference {
    std::uint64_t handle = 0;
    friend bool operator==(Reference, Reference) = default;
};

/// Points and rectangles are lists of numbers. Colours (`#rrggbb`) and enums' values are text.
struct Value {
    using List = std::vector<Value>;
    std::variant<bool, std::int64_t, double, std::string, Reference, List> data;
    friend bool operator==(const Value&, const Value&) = default;
};

struct NamedValue {
    std::string name;
    Value value;
    friend bool operator==(const NamedValue&, const NamedValue&) = default;
};

/// With `convert(handle)` in place of each Reference's handle.
template <class Convert> [[nodiscard]] Value mapReferences(Value value, const Convert& convert) {
    if (auto* reference = std::get_if<Reference>(&value.data)) {
        reference->handle = convert(reference->handle);
    } else if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            item = mapReferences(item, convert);
        }
    }
    return value;
}

} // namespace graft::host
