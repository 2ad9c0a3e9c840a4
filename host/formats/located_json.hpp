// JSON whose values know their lines, for a file that people may edit by hand.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct LocatedJson {
    enum class Kind : std::uint8_t { null, truth, number, text, list, object };

    static constexpr std::size_t deepestNesting = 32;
    static constexpr std::size_t mostValues = 250'000;

    /// Null unless this is an object with that key.
    [[nodiscard]] const LocatedJson* find(std::string_view wanted) const;

    Kind kind = Kind::null;
    std::uint32_t line = 1;
    double number = 0; ///< 1 for true
    std::string key{}; ///< if it is a member of an object
    std::string text{};
    /// Of a list or an object, in the file's order, even where a key is repeated.
    std::vector<LocatedJson> items{};
};

/// Takes text as `decodeText` does. Throws an Error that names the file, the line and the cause.
[[nodiscard]] LocatedJson parseLocatedJson(std::string_view bytes, const std::string& fileName);

} // namespace graft::host
