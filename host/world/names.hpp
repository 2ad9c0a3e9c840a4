// Keeps the text of names that no plugin holds as a literal.
#pragma once

#include <graft/name.hpp>

#include <string>
#include <string_view>
#include <unordered_map>

namespace graft::host {

[[nodiscard]] inline std::uint64_t idOf(std::string_view text) {
    return nameId(text.data(), text.size());
}

[[nodiscard]] inline std::string_view textOf(graft_name name) {
    return name.id == 0 || name.text == nullptr ? "" : name.text;
}

/// Of a type's full name.
[[nodiscard]] inline std::string_view pluginOf(std::string_view type) {
    return type.substr(0, type.find('.'));
}

class NameTable {
public:
    /// The result's text lives as long as the table.
    graft_name intern(std::string_view text) {
        text = text.substr(0, text.find('\0'));
        const std::uint64_t id = idOf(text);
        return {id, texts.try_emplace(id, text).first->second.c_str()};
    }

private:
    std::unordered_map<std::uint64_t, std::string> texts;
};

} // namespace graft::host
