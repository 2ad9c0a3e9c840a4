// A described field, and the way between its bytes and a Value.
#pragma once

#include "base/value.hpp"
#include "model/field_shape.hpp"
#include "world/names.hpp"

#include <cstddef>
#include <cstring>
#include <optional>

namespace graft::host {

struct Field {
    std::string name;
    std::string help;
    FieldShape shape;
    std::uint32_t offset = 0;
    /// A property's own bit in the set of those that a level or `spawn` gave; 0 for state.
    std::uint64_t propertyBit = 0;
    Value defaultValue;
    bool isSaved = false;
    std::vector<std::string> formerNames{};
    bool rewinds = false; ///< though it is saved
};

template <class T> [[nodiscard]] T load(const std::byte* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class T> void store(std::byte* to, const T& value) {
    std::memcpy(to, &value, sizeof value);
}

[[nodiscard]] bool isValid(const FieldShape& shape);
[[nodiscard]] std::size_t byteSize(const FieldShape& shape);
/// Never more than its capacity.
[[nodiscard]] std::uint32_t listLength(const FieldShape& shape, const std::byte* memory);

/// What the field takes, in a level designer's words: "a whole number from 0 to 255".
[[nodiscard]] std::string expectation(const FieldShape& shape);

/// The shortest decimal that reads back as the same float, so that 0.1F shows as 0.1.
[[nodiscard]] double shortestDecimal(float number);

[[nodiscard]] Value readValue(const FieldShape& shape, const std::byte* memory);

/// `exact` takes only what means the same; `nearest` also rounds, clamps and shortens.
enum class Conversion { exact, nearest };

/// False, with the field untouched, if the value does not fit.
bool writeValue(const FieldShape& shape, std::byte* memory, const Value& value, NameTable& names,
                Conversion conversion);

[[nodiscard]] std::optional<Value> valueOf(const graft_property& property);
/// Of a field that is no list. An enum with choices reads as its name.
void readProperty(const FieldShape& shape, const std::byte* memory, NameTable& names,
                  graft_property& property);

} // namespace graft::host
