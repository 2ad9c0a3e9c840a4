#include "base/text.hpp"

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace graft::host {
namespace {

char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isWordCharacter(char c) {
    return (lowered(c) >= 'a' && lowered(c) <= 'z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '-';
}

// Two letters that have changed places count as one edit.
std::size_t editDistance(std::string_view a, std::string_view b) {
    const auto isSame = [&](std::size_t i, std::size_t j) {
        return lowered(a[i - 1]) == lowered(b[j - 1]);
    };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({above[j - 1] + (isSame(i, j) ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && isSame(i, j - 1) && isSame(i - 1, j)) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

bool isControlCode(char32_t code) {
    return code < U' ' || (code >= 0x7f && code < 0xa0);
}

std::string_view lastPart(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

} // namespace

std::optional<char32_t> takeCodePoint(std::string_view& text) {
    namespace utf = boost::locale::utf;
    const char* next = text.data();
    const utf::code_point code = utf::utf_traits<char>::decode(next, next + text.size());
    if (code == utf::illegal || code == utf::incomplete) {
        text.remove_prefix(1);
        return std::nullopt;
    }
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return code;
}

std::string printable(std::string_view text, std::size_t limit) {
    std::string result;
    while (!text.empty() && result.size() < limit) {
        const std::string_view before = text;
        const char32_t code = takeCodePoint(text).value_or(0);
        const bool isControl = isControlCode(code) && code != U'\t';
        result += isControl ? "?" : before.substr(0, before.size() - text.size());
    }
    return text.empty() ? result : result + "...";
}

std::string suggestion(std::string_view wrong, const std::vector<std::string>& names) {
    constexpr std::size_t longestCompared = 200;
    wrong = wrong.substr(0, longestCompared);
    const std::string* nearest = nullptr;
    std::size_t least = wrong.size() / 3 + 2;
    for (const std::string& name : names) {
        std::size_t distance = editDistance(wrong, name);
        // "walker" means "enemies.walker", though most of the letters are missing.
        if (wrong.find('.') == std::string_view::npos || lastPart(wrong) == lastPart(name)) {
            distance = std::min(distance, editDistance(lastPart(wrong), lastPart(name)) + 1);
        }
        if (distance < least) {
            least = distance;
            nearest = &name;
        }
    }
    return nearest != nullptr ? "; did you mean '" + *nearest + "'?" : "";
}

std::string shellQuoted(std::string_view text) {
    std::string escaped;
    bool hasControls = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view before = rest;
        const bool isControl = isControlCode(takeCodePoint(rest).value_or(0));
        hasControls = hasControls || isControl;
        for (const char c : before.substr(0, before.size() - rest.size())) {
            // In octal, since shells differ on where a hexadecimal escape ends.
            escaped += isControl || c == '\'' || c == '\\' || c == '!'
                           ? fmt::format("\\{:03o}", static_cast<unsigned char>(c))
                           : std::string{c};
        }
    }
    return hasControls ? "$'" + escaped + "'" : scriptQuoted(text);
}

std::string scriptQuoted(std::string_view text) {
    const auto isPlain = [](char c) { return isWordCharacter(c) || c == '/' || c == '.'; };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return std::string{text};
    }
    std::string quoted = "'";
    for (const char c : text) {
        quoted += c == '\'' ? std::string{"'\\''"} : std::string{c};
    }
    return quoted + "'";
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

bool isIdentifier(std::string_view text) {
    constexpr std::size_t longest = 100;
    return !text.empty() && text.size() <= longest && std::ranges::all_of(text, isWordCharacter);
}

} // namespace graft::host
