// The kind of value that a described field holds.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

struct EnumChoice {
    std::string name;
    std::int64_t value = 0;
    friend bool operator==(const EnumChoice&, const EnumChoice&) = default;
};

/// How a field's bytes are to be read.
struct FieldShape {
    static constexpr std::uint32_t longestList = 65536;

    std::uint32_t kind = 0; ///< GRAFT_FIELD_*
    std::uint32_t width = 0;
    std::uint32_t capacity = 0; ///< 0 if it is no list
    std::vector<EnumChoice> choices;
    friend bool operator==(const FieldShape&, const FieldShape&) = default;
};

} // namespace graft::host
