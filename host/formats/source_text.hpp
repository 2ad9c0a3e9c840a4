// Text files as people save them, and places in them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace graft::host {

/// Gives valid UTF-8 with no byte order mark, `\n` between lines, and no space or tab at a line's
/// end. Takes UTF-8, or UTF-16 with a byte order mark; anything else is an Error.
[[nodiscard]] std::string decodeText(std::string_view bytes, const std::string& fileName);

/// `file:line:column` of the byte at `offset`. Both count from 1, and columns count code points.
[[nodiscard]] std::string placeOf(const std::string& fileName, std::string_view text,
                                  std::size_t offset);

[[nodiscard]] std::size_t countCodePoints(std::string_view validText);

[[nodiscard]] std::string_view withoutTrailingBlanks(std::string_view line);

/// Takes the first line, and its `\n` if it has one, off the front of `text`.
std::string_view takeLine(std::string_view& text);

/// Takes the first word, and the spaces and tabs before it, off `line`. Empty if there is none.
std::string_view takeWord(std::string_view& line);

} // namespace graft::host
