// Changing some lines of a TOML file, and leaving every other byte as it is.
#pragma once

#include "base/value.hpp"

#include <span>
#include <string_view>

namespace graft::host {

/// A `key = value` or a `[header]`, with its places as offsets in the text.
struct TomlStatement {
    [[nodiscard]] bool isHeader() const { return path.size() == sectionLength; }

    std::vector<std::string> path;   ///< from the top of the file
    std::uint32_t sectionLength = 0; ///< how much of the path a header gave
    std::uint32_t begin = 0;         ///< with its indentation
    std::uint32_t valueBegin = 0;
    std::uint32_t end = 0; ///< before any comment
};

/// `text` must be valid TOML with no array of tables. It may have a byte order mark, and any line
/// ends.
[[nodiscard]] std::vector<TomlStatement> statementsOf(std::string_view text);

/// In quotes. `text` is UTF-8.
[[nodiscard]] std::string tomlString(std::string_view text);
/// The parts are joined by dots, and quoted if they need it.
[[nodiscard]] std::string tomlKey(std::span<const std::string> parts);
/// It holds no Reference.
[[nodiscard]] std::string tomlLiteral(const Value& value);

/// The changes must not overlap. In what they add, `\n` becomes the text's own line end.
class TomlPatch {
public:
    explicit TomlPatch(std::string_view original);

    [[nodiscard]] std::string_view valueOf(const TomlStatement& statement) const {
        return text.substr(statement.valueBegin, statement.end - statement.valueBegin);
    }

    void setValue(const TomlStatement& statement, std::string value);
    /// A comment at the end of its line stays.
    void remove(const TomlStatement& statement);
    void addBefore(const TomlStatement& statement, const std::string& line);
    void addAfter(const TomlStatement& statement, const std::string& line);
    void addAtEnd(const std::string& line);

    [[nodiscard]] std::string result() const;

private:
    struct Change {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string replacement;
        bool isLine = false;
    };

    [[nodiscard]] std::size_t nextLine(std::size_t offset) const;

    std::string_view text;
    std::string_view lineEnd;
    std::vector<Change> changes;
};

} // namespace graft::host
