#include "levels/tiled/element.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace graft::host::tiled {
namespace {

constexpr std::string_view whiteSpace = " \t\n";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(whiteSpace), text.size()));
    return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

[[noreturn]] void refuseValue(const Element& element, std::string_view attribute,
                              std::string_view wanted) {
    element.failAt(attribute, fmt::format("'{}' must be {}, not '{}'", attribute, wanted,
                                          printable(element.text(attribute), 100)));
}

} // namespace

void failAtLine(const fs::path& file, std::uint32_t line, std::string_view cause) {
    throw Error{fmt::format("{}:{}: {}", printable(file.string()), line, cause)};
}

std::string Element::placeOf(std::string_view attribute) const {
    const Attribute* found = find(attribute);
    return fmt::format("{}:{}", printable(file->string()), found != nullptr ? found->line : line);
}

void Element::fail(std::string_view cause) const {
    failAtLine(*file, line, cause);
}

void Element::failAt(std::string_view attribute, std::string_view cause) const {
    throw Error{fmt::format("{}: {}", placeOf(attribute), cause)};
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found != children.end() ? &*found : nullptr;
}

const Attribute* Element::find(std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    return found != attributes.end() ? &*found : nullptr;
}

std::string Element::text(std::string_view attribute) const {
    const Attribute* found = find(attribute);
    return found != nullptr ? found->value : std::string{};
}

double Element::number(std::string_view attribute, double otherwise) const {
    const Attribute* found = find(attribute);
    if (found == nullptr) {
        return otherwise;
    }
    const std::optional<double> value = parseNumber(found->value);
    if (!value || std::abs(*value) > farthestPixel) {
        refuseValue(*this, attribute, fmt::format("a number from -{0} to {0}", farthestPixel));
    }
    return *value;
}

int Element::whole(std::string_view attribute, int lowest, int highest,
                   std::optional<int> otherwise) const {
    const Attribute* found = find(attribute);
    if (found == nullptr) {
        if (!otherwise) {
            fail(fmt::format("the {} has no '{}'", name, attribute));
        }
        return *otherwise;
    }
    const std::optional<double> value = parseNumber(found->value);
    if (!value || *value < lowest || *value > highest || *value != std::floor(*value)) {
        refuseValue(*this, attribute,
                    fmt::format("a whole number within the limits of {} and {}", lowest, highest));
    }
    return static_cast<int>(*value);
}

std::uint32_t Element::gid() const {
    const double value = has("gid") ? parseNumber(text("gid")).value_or(-1) : 0;
    if (value < 0 || value > std::numeric_limits<std::uint32_t>::max() ||
        value != std::floor(value)) {
        refuseValue(*this, "gid", "a tile id");
    }
    return static_cast<std::uint32_t>(value);
}

bool Element::flag(std::string_view attribute, bool otherwise) const {
    const Attribute* found = find(attribute);
    if (found == nullptr) {
        return otherwise;
    }
    const std::string_view value = trimmed(found->value);
    if (value != "0" && value != "1" && value != "true" && value != "false") {
        refuseValue(*this, attribute, "true or false");
    }
    return value == "1" || value == "true";
}

std::optional<graft_color> Element::color(std::string_view attribute) const {
    const std::string written = text(attribute);
    std::string_view digits = trimmed(written);
    if (digits.empty()) {
        return std::nullopt;
    }
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    const std::optional<std::uint32_t> argb = toNumber<std::uint32_t>(digits, 16);
    if (!argb || (digits.size() != 6 && digits.size() != 8)) {
        refuseValue(*this, attribute, "a colour, #rrggbb or #aarrggbb");
    }
    return *argb << 8U | (digits.size() == 6 ? 0xffU : *argb >> 24U);
}

std::size_t Element::choice(std::string_view attribute,
                            const std::vector<std::string>& choices) const {
    const std::string value = text(attribute);
    const auto found = value.empty() ? choices.begin() : std::ranges::find(choices, trimmed(value));
    if (found == choices.end()) {
        refuseValue(*this, attribute, fmt::format("one of {}", fmt::join(choices, ", ")));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::string Element::className() const {
    const std::string given = text("class");
    return std::string{trimmed(given.empty() ? text("type") : given)};
}

fs::path Element::resolve(std::string written) const {
    std::ranges::replace(written, '\\', '/');
    return (file->parent_path() / trimmed(written)).lexically_normal();
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const std::optional<double> value = toNumber<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

Element parseDocument(std::string_view bytes, const fs::path& path, std::string_view kind) {
    const FilePtr file = std::make_shared<const fs::path>(path);
    const std::string text = decodeText(bytes, path.string());
    const std::string_view start = trimmed(text).substr(0, 1);
    if (start != "<" && start != "{") {
        failAtLine(path, 1, fmt::format("this is no Tiled {}: it is neither XML nor JSON", kind));
    }
    Element root = start == "<" ? parseXmlForm(text, file) : parseJsonForm(text, file);
    if (root.name != kind) {
        root.fail(
            fmt::format("this is no Tiled {}: it holds a '{}'", kind, printable(root.name, 100)));
    }
    return root;
}

std::uint32_t LineCounter::lineAt(std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    for (std::size_t at = before.find('\n', counted); at != std::string_view::npos;
         at = before.find('\n', at + 1)) {
        ++line;
    }
    counted = std::max(counted, before.size());
    return line;
}

} // namespace graft::host::tiled
