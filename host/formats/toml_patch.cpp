#include "formats/toml_patch.hpp"

#include "base/text.hpp"
#include "formats/toml_strings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <utility>

namespace graft::host {
namespace {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// Up to the first of `stops` that is outside strings and brackets.
std::string_view takeUntilAny(std::string_view& text, std::string_view stops) {
    const std::string_view whole = text;
    for (int depth = 0; !text.empty() && (depth > 0 || stops.find(text[0]) >= stops.size());) {
        const char next = text[0];
        if (next == '"' || next == '\'') {
            skipString(text);
            continue;
        }
        depth += next == '[' || next == '{' ? 1 : 0;
        depth -= next == ']' || next == '}' ? 1 : 0;
        skipBytes(text, next == '#' ? text.find_first_of("\r\n") : 1);
    }
    return whole.substr(0, whole.size() - text.size());
}

void appendKeyParts(std::string_view key, std::vector<std::string>& path) {
    const toml::table parsed = toml::parse(std::string{key} + "=0");
    for (const toml::table* table = &parsed; table != nullptr;) {
        const auto only = table->begin();
        path.emplace_back(only->first.str());
        table = only->second.as_table();
    }
}

} // namespace

std::vector<TomlStatement> statementsOf(std::string_view text) {
    std::vector<TomlStatement> statements;
    std::vector<std::string> section;
    std::string_view rest = text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    const auto offset = [&] { return static_cast<std::uint32_t>(text.size() - rest.size()); };
    while (!rest.empty()) {
        const std::uint32_t begin = offset();
        skipBytes(rest, rest.find_first_not_of(" \t"));
        if (rest.starts_with('[')) {
            skipBytes(rest, 1);
            section.clear();
            appendKeyParts(takeUntilAny(rest, "]"), section);
            skipBytes(rest, 1);
            statements.push_back(
                {section, static_cast<std::uint32_t>(section.size()), begin, offset(), offset()});
        } else if (!rest.empty() && rest.find_first_of("#\r\n") != 0) {
            TomlStatement statement{section, static_cast<std::uint32_t>(section.size()), begin};
            appendKeyParts(takeUntilAny(rest, "="), statement.path);
            skipBytes(rest, rest.find_first_not_of(" \t", 1));
            statement.valueBegin = offset();
            const std::size_t length = takeUntilAny(rest, "#\r\n").find_last_not_of(" \t") + 1;
            statement.end = statement.valueBegin + static_cast<std::uint32_t>(length);
            statements.push_back(std::move(statement));
        }
        skipBytes(rest, rest.find_first_of("\r\n"));
        skipBytes(rest, rest.find_first_not_of("\r\n"));
    }
    return statements;
}

std::string tomlString(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            quoted += {'\\', byte};
        } else if (byte == '\n') {
            quoted += "\\n";
        } else if ((byte >= 0 && byte < ' ') || byte == '\x7f') {
            quoted += fmt::format("\\u{:04X}", int{byte});
        } else {
            quoted += byte;
        }
    }
    return quoted + '"';
}

std::string tomlKey(std::span<const std::string> parts) {
    std::string key;
    for (const std::string& part : parts) {
        key += key.empty() ? "" : ".";
        key += isIdentifier(part) && part != "-" ? part : tomlString(part);
    }
    return key;
}

std::string tomlLiteral(const Value& value) {
    if (const auto* truth = std::get_if<bool>(&value.data)) {
        return fmt::format("{}", *truth);
    }
    if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return fmt::format("{}", *whole);
    }
    if (const auto* number = std::get_if<double>(&value.data)) {
        // With a point or an exponent, so that it is not read back as a whole number.
        const std::string digits = fmt::format("{}", *number);
        return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
    }
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        return tomlString(*text);
    }
    std::string items;
    for (const Value& item : std::get<Value::List>(value.data)) {
        items += items.empty() ? "" : ", ";
        items += tomlLiteral(item);
    }
    return fmt::format("[{}]", items);
}

TomlPatch::TomlPatch(std::string_view original) : text(original), lineEnd("\n") {
    if (const std::size_t first = text.find_first_of("\r\n"); first < text.size()) {
        lineEnd = text.substr(first, nextLine(first) - first);
    }
}

std::size_t TomlPatch::nextLine(std::size_t offset) const {
    const std::size_t end = std::min(text.find_first_of("\r\n", offset), text.size());
    return std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size());
}

void TomlPatch::setValue(const TomlStatement& statement, std::string value) {
    changes.push_back({statement.valueBegin, statement.end, std::move(value)});
}

void TomlPatch::remove(const TomlStatement& statement) {
    const std::size_t after = std::min(text.find_first_not_of(" \t", statement.end), text.size());
    changes.push_back(
        {statement.begin, text.substr(after).starts_with('#') ? after : nextLine(after), {}});
}

void TomlPatch::addBefore(const TomlStatement& statement, const std::string& line) {
    changes.push_back({statement.begin, statement.begin, line, true});
}

void TomlPatch::addAfter(const TomlStatement& statement, const std::string& line) {
    changes.push_back({nextLine(statement.end), nextLine(statement.end), line, true});
}

void TomlPatch::addAtEnd(const std::string& line) {
    changes.push_back({text.size(), text.size(), line, true});
}

std::string TomlPatch::result() const {
    std::vector<const Change*> inOrder;
    inOrder.reserve(changes.size());
    for (const Change& change : changes) {
        inOrder.push_back(&change);
    }
    std::ranges::stable_sort(inOrder, {}, [](const Change* change) {
        return std::pair{change->begin, change->end};
    });
    std::string patched;
    std::size_t done = 0;
    for (const Change* change : inOrder) {
        patched += text.substr(done, std::max(change->begin, done) - done);
        done = std::max(done, change->end);
        const bool isAtLineStart = patched.empty() || patched == byteOrderMark ||
                                   patched.back() == '\n' || patched.back() == '\r';
        patched += change->isLine && !isAtLineStart ? lineEnd : "";
        std::string_view separator;
        for (const std::string_view line : split(change->replacement, '\n')) {
            patched += std::exchange(separator, lineEnd);
            patched += line;
        }
        patched += change->isLine ? lineEnd : "";
    }
    return patched += text.substr(done);
}

} // namespace graft::host
