#include "input/pad_mappings.hpp"

#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <span>

namespace graft::host {
namespace {

/// Without the blanks round them. A line that was copied from a program may be in quotes too.
std::vector<std::string_view> mappingFields(std::string_view line) {
    constexpr std::string_view padding = " \t\"";
    std::vector<std::string_view> fields;
    for (std::string_view field : split(line, ',')) {
        field.remove_prefix(std::min(field.find_first_not_of(padding), field.size()));
        field = field.substr(0, field.find_last_not_of(padding) + 1);
        if (!field.empty() || fields.size() < 2) {
            fields.push_back(field);
        }
    }
    return fields;
}

bool isPadGuid(std::string_view field) {
    return field == "xinput" || field == "default" ||
           (field.size() == 32 &&
            field.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos);
}

/// Such as `a:b0`, `dpup:h0.1` or `lefttrigger:+a2`.
bool isPadBinding(std::string_view field) {
    const std::size_t source = field.find_first_not_of(":+- ", field.find(':'));
    return source != std::string_view::npos && field.find_first_of("abh", source) == source &&
           field.find_first_of("0123456789", source) == source + 1;
}

/// Empty if there is none.
std::string mappingProblem(std::span<const std::string_view> fields) {
    if (!isPadGuid(fields[0])) {
        return fmt::format("'{}' is not a gamepad's GUID of 32 hexadecimal digits",
                           printable(fields[0], 40));
    }
    if (fields.size() < 3 || std::ranges::none_of(fields.subspan(2), isPadBinding)) {
        return "the GUID must be followed by a name and by buttons, as in 'My pad,a:b0,b:b1'";
    }
    for (const std::string_view field : fields.subspan(2)) {
        if (field.find(':') == std::string_view::npos) {
            return fmt::format("'{}' needs a colon, as in 'a:b0'", printable(field, 40));
        }
    }
    return {};
}

bool isForAnotherPlatform(std::span<const std::string_view> fields, std::string_view platform) {
    constexpr std::string_view key = "platform:";
    return std::ranges::any_of(fields, [&](std::string_view field) {
        return field.starts_with(key) && !boost::algorithm::iends_with(field, platform);
    });
}

} // namespace

std::vector<std::string> parsePadMappings(std::string_view bytes, const std::string& fileName,
                                          std::string_view platform,
                                          std::vector<std::string>& warnings) {
    const std::string text = decodeText(bytes, fileName);
    std::vector<std::string> mappings;
    std::string_view rest = text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest);
        if (line.empty()) {
            continue;
        }
        const std::vector<std::string_view> fields = mappingFields(line);
        if (fields[0].starts_with('#') || isForAnotherPlatform(fields, platform)) {
            continue;
        }
        if (const std::string problem = mappingProblem(fields); !problem.empty()) {
            warnings.push_back(fmt::format("{}:{}: {}", fileName, number, problem));
            continue;
        }
        std::string& mapping = mappings.emplace_back();
        for (const std::string_view field : fields) {
            mapping.append(field).push_back(',');
        }
    }
    return mappings;
}

} // namespace graft::host
