// Small jobs on UTF-8 text.
#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// Takes one code point off the front of `text`, which is not empty. Takes one byte and gives
/// nothing if that is not valid UTF-8.
std::optional<char32_t> takeCodePoint(std::string_view& text);

/// Safe for a terminal and for JSON: control characters and invalid bytes become `?`, and text
/// past `limit` bytes becomes `...`.
[[nodiscard]] std::string printable(std::string_view text, std::size_t limit = 1000);

/// `; did you mean 'nearest'?`, or nothing if no name is anything like `wrong`.
[[nodiscard]] std::string suggestion(std::string_view wrong, const std::vector<std::string>& names);

/// One word of a command that is printed for a user to paste. Control characters and invalid bytes
/// are escaped within `$'...'`, which bash, zsh and POSIX.1-2024 read.
[[nodiscard]] std::string shellQuoted(std::string_view text);
/// One word in a script for any `sh`. It may hold control characters, so it is not for a terminal.
[[nodiscard]] std::string scriptQuoted(std::string_view text);

[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// Letters, digits, `_` and `-`: what names of plugins, types and actions are made of.
[[nodiscard]] bool isIdentifier(std::string_view text);

/// Nothing unless all of `text` is one number that fits. A whole number's `base` is 10 by default.
template <class Number> std::optional<Number> toNumber(std::string_view text, auto... base) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number, base...);
    return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

} // namespace graft::host
