// JSON for Tiled's files. Unlike the document that `parseJson` gives, it has each value's line, and
// keeps a layer's tile ids at four bytes each.
#pragma once

#include "os/files.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host::tiled {

struct Json {
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    std::uint32_t line = 0;
    std::string key{};  ///< in the object that holds it
    std::string text{}; ///< of what is neither an array nor an object
    std::vector<Json> items{};
    std::vector<std::uint32_t> gids{}; ///< the numbers of an array whose key is `data`

    [[nodiscard]] bool isScalar() const {
        return kind == Kind::boolean || kind == Kind::number || kind == Kind::string;
    }
    /// Null if there is none.
    [[nodiscard]] Json* member(std::string_view wanted);
    /// Of a member; empty if there is none.
    [[nodiscard]] std::string textOf(std::string_view wanted);
};

/// Throws an Error with the line.
[[nodiscard]] Json parseJsonTree(std::string_view text, const fs::path& file);

} // namespace graft::host::tiled
