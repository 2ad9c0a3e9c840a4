// What the settings and the save share: typed reading of TOML, and writing of its values.
#pragma once

#include "base/value.hpp"

#include <memory>
#include <optional>
#include <string_view>

namespace graft::host {

/// A table of a parsed file. A key that is absent gives nothing; a value of the wrong kind is an
/// Error that names the file, the place and the cause.
class TomlTable {
public:
    /// The file's top table.
    TomlTable(std::string_view bytes, const std::string& fileName);

    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] bool has(const std::string& key) const;
    /// Empty if it is absent.
    [[nodiscard]] TomlTable table(const std::string& key) const;
    [[nodiscard]] std::optional<Value> value(const std::string& key) const;

    [[nodiscard]] std::optional<bool> truth(const std::string& key) const;
    [[nodiscard]] std::optional<std::int64_t> whole(const std::string& key, std::int64_t least,
                                                    std::int64_t most) const;
    [[nodiscard]] std::optional<std::string> text(const std::string& key) const;
    /// A list of texts, or just one.
    [[nodiscard]] std::optional<std::vector<std::string>> texts(const std::string& key) const;

    /// Throws a NewerFormat if `version` is past `known`.
    void checkVersion(int known) const;
    /// At the key's place.
    [[noreturn]] void fail(const std::string& key, const std::string& cause) const;

private:
    struct Source;
    explicit TomlTable(std::shared_ptr<const Source> part) : source(std::move(part)) {}

    std::shared_ptr<const Source> source;
};

/// In quotes. TOML holds only UTF-8 and a plugin's names may be any bytes, so `%`, control
/// characters and invalid bytes are written as `%XX`, which `TomlTable` undoes.
[[nodiscard]] std::string tomlText(std::string_view bytes);
[[nodiscard]] std::string tomlValue(const Value& value);

template <class Texts> [[nodiscard]] std::string tomlTexts(const Texts& texts) {
    Value::List list;
    for (const std::string& text : texts) {
        list.push_back({text});
    }
    return tomlValue({std::move(list)});
}

} // namespace graft::host
