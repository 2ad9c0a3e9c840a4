#include "formats/source_text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <iterator>

namespace graft::host {
namespace {

constexpr std::string_view blanks = " \t";

/// Ends with a byte that is not UTF-8 where the UTF-16 is broken, so one check reports both.
std::string fromUtf16(std::string_view bytes, std::endian order) {
    namespace utf = boost::locale::utf;
    std::u16string units(bytes.size() / 2, u'\0');
    const std::size_t high = order == std::endian::big ? 0 : 1;
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i] = static_cast<char16_t>(static_cast<unsigned char>(bytes[2 * i + high]) << 8U |
                                         static_cast<unsigned char>(bytes[2 * i + 1 - high]));
    }
    std::string text;
    for (auto next = units.cbegin(); next != units.cend();) {
        const utf::code_point code = utf::utf_traits<char16_t>::decode(next, units.cend());
        if (code == utf::illegal || code == utf::incomplete) {
            return text + '\xff';
        }
        utf::utf_traits<char>::encode(code, std::back_inserter(text));
    }
    return bytes.size() % 2 == 0 ? text : text + '\xff';
}

std::string withCleanLineEnds(std::string_view text) {
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const auto length = static_cast<std::size_t>(
            std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }) -
            text.begin());
        clean += withoutTrailingBlanks(text.substr(0, length));
        text.remove_prefix(length);
        if (!text.empty()) {
            clean += '\n';
            text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
        }
    }
    return clean;
}

} // namespace

std::string decodeText(std::string_view bytes, const std::string& fileName) {
    std::string text;
    if (bytes.starts_with("\xff\xfe")) {
        text = withCleanLineEnds(fromUtf16(bytes.substr(2), std::endian::little));
    } else if (bytes.starts_with("\xfe\xff")) {
        text = withCleanLineEnds(fromUtf16(bytes.substr(2), std::endian::big));
    } else {
        text = withCleanLineEnds(bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
    }
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        if (takeCodePoint(rest).value_or(0) == 0) {
            throw Error{placeOf(fileName, text, offset) +
                        ": this is not text that can be read; save the file as UTF-8"};
        }
    }
    return text;
}

std::string placeOf(const std::string& fileName, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return fmt::format("{}:{}:{}", fileName, std::ranges::count(before, '\n') + 1,
                       countCodePoints(before.substr(before.rfind('\n') + 1)) + 1);
}

std::size_t countCodePoints(std::string_view validText) {
    return static_cast<std::size_t>(
        std::ranges::count_if(validText, boost::locale::utf::utf_traits<char>::is_lead));
}

std::string_view withoutTrailingBlanks(std::string_view line) {
    return line.substr(0, line.find_last_not_of(blanks) + 1);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view takeWord(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

} // namespace graft::host
