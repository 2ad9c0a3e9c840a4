// Stepping over the strings in TOML text.
#pragma once

#include <algorithm>
#include <string_view>

namespace graft::host {

inline void skipBytes(std::string_view& text, std::size_t count) {
    text.remove_prefix(std::min(count, text.size()));
}

/// `text` starts with a string.
inline std::string_view takeOpeningQuotes(std::string_view& text) {
    const bool isMultiLine = text.starts_with("'''") || text.starts_with(R"(""")");
    const std::string_view quotes = text.substr(0, isMultiLine ? 3 : 1);
    text.remove_prefix(quotes.size());
    return quotes;
}

inline void skipString(std::string_view& text) {
    const std::string_view quotes = takeOpeningQuotes(text);
    while (!text.empty() && !text.starts_with(quotes)) {
        skipBytes(text, quotes[0] == '"' && text[0] == '\\' ? 2 : 1);
    }
    // A multi-line string may end with quotes of its own, just before the closing three.
    skipBytes(text, quotes.size() == 1 ? 1 : text.find_first_not_of(quotes[0]));
}

} // namespace graft::host
