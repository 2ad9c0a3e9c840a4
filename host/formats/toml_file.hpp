// A parsed TOML file that can say where its parts are.
#pragma once

#include <toml++/toml.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace graft::host {

class TomlFile {
public:
    /// Of the parts of a dotted key, and of a property's tables and arrays.
    static constexpr std::size_t deepestNesting = 16;
    static constexpr std::size_t mostValues = 1'000'000;

    TomlFile(std::string_view bytes, std::string name);

    [[nodiscard]] const toml::table& root() const { return table; }

    /// `file:line:column`
    [[nodiscard]] std::string place(const toml::source_region& where) const;

    /// Where the code point at `index` of a string value is written, allowing for escapes.
    [[nodiscard]] std::string placeInString(const toml::node& string, std::size_t index) const;

    [[noreturn]] void fail(const toml::source_region& where, const std::string& cause) const;

    /// Fails unless `node` is a string; the message calls it `what`.
    [[nodiscard]] const std::string& stringOf(const toml::node& node, std::string_view what) const;

private:
    void checkComplexity() const;

    std::string fileName;
    std::string text;
    toml::table table;
};

} // namespace graft::host
