#include "formats/toml_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"
#include "formats/toml_strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graft::host {
namespace {

/// Takes the way that one code point is written in a string with escapes.
void skipEscapedCodePoint(std::string_view& text) {
    if (text.starts_with("\\u")) {
        skipBytes(text, std::string_view{"\\u1234"}.size());
    } else if (text.starts_with("\\U")) {
        skipBytes(text, std::string_view{"\\U00012345"}.size());
    } else if (text.starts_with('\\')) {
        skipBytes(text, 2);
    } else {
        takeCodePoint(text);
    }
}

void skipLineContinuations(std::string_view& text) {
    while (text.starts_with("\\\n")) {
        skipBytes(text, text.find_first_not_of(" \t\n", 1));
    }
}

} // namespace

TomlFile::TomlFile(std::string_view bytes, std::string name)
    : fileName(std::move(name)), text(decodeText(bytes, fileName)) {
    checkComplexity();
    try {
        table = toml::parse(text);
    } catch (const toml::parse_error& error) {
        fail(error.source(), printable(error.description()));
    }
}

// toml++ limits neither: a key of many parts overflows its stack, and each value costs it about a
// hundred bytes.
void TomlFile::checkComplexity() const {
    std::size_t dots = 0;
    std::size_t values = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const char next = rest[0];
        const auto refuse = [&](const std::string& cause) {
            throw Error{placeOf(fileName, text, text.size() - rest.size()) + ": " + cause};
        };
        if (next == '"' || next == '\'') {
            skipString(rest);
            continue;
        }
        if (next == '.' && ++dots >= deepestNesting) {
            refuse(fmt::format("a key has more than {} parts", deepestNesting));
        }
        if (next == '=' || next == ',' || next == '\n') {
            dots = 0;
        }
        if ((next == '=' || next == ',' || next == '.' || next == '[') && ++values > mostValues) {
            refuse(fmt::format("the file has more than {} keys and values", mostValues));
        }
        if (static_cast<unsigned char>(next) > 0x7f) {
            std::string_view after = rest;
            takeCodePoint(after);
            refuse(fmt::format("'{}' is not ASCII, so it must be in quotes",
                               printable(rest.substr(0, rest.size() - after.size()))));
        }
        skipBytes(rest, next == '#' ? rest.find('\n') : 1);
    }
}

std::string TomlFile::place(const toml::source_region& where) const {
    return fmt::format("{}:{}:{}", fileName, std::max(where.begin.line, 1U),
                       std::max(where.begin.column, 1U));
}

std::string TomlFile::placeInString(const toml::node& string, std::size_t index) const {
    std::string_view rest = text;
    for (std::size_t line = 1; line < string.source().begin.line; ++line) {
        takeLine(rest);
    }
    for (std::size_t column = 1; column < string.source().begin.column; ++column) {
        takeCodePoint(rest);
    }
    const std::string_view quotes = takeOpeningQuotes(rest);
    skipBytes(rest, rest.starts_with('\n') ? 1 : 0);
    if (quotes.starts_with('"')) {
        skipLineContinuations(rest);
        for (; index > 0; --index) {
            skipEscapedCodePoint(rest);
            skipLineContinuations(rest);
        }
    } else {
        for (; index > 0; --index) {
            takeCodePoint(rest);
        }
    }
    return placeOf(fileName, text, text.size() - rest.size());
}

void TomlFile::fail(const toml::source_region& where, const std::string& cause) const {
    throw Error{place(where) + ": " + cause};
}

const std::string& TomlFile::stringOf(const toml::node& node, std::string_view what) const {
    const toml::value<std::string>* string = node.as_string();
    if (string == nullptr) {
        fail(node.source(), fmt::format("'{}' must be text in quotes", what));
    }
    return string->get();
}

} // namespace graft::host
