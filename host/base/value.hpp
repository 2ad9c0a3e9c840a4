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

} // namespace graft::host
