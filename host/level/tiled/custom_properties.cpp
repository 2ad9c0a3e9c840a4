#include "level/tiled/custom_properties.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace graft::host::tiled {
namespace {

void addProperties(const Element& owner, const std::string& prefix, const fs::path& mapFolder,
                   Properties& properties);

Value readNumberValue(const Element& property, const std::string& text, bool isWhole) {
    const std::optional<double> number = text.empty() ? 0 : parseNumber(text);
    if (!number || (isWhole && (*number != std::floor(*number) || std::abs(*number) > 0x1p62))) {
        property.fail(fmt::format("the property '{}' must be a {}number, not '{}'",
                                  printable(property.text("name"), 100), isWhole ? "whole " : "",
                                  printable(text, 100)));
    }
    return isWhole ? Value{static_cast<std::int64_t>(*number)} : Value{*number};
}

std::optional<Value> readTypedValue(const Element& property, const fs::path& mapFolder);

// An item that is a class, such as a point, is the list of its members.
Value readListValue(const Element& property, const fs::path& mapFolder) {
    Value::List items;
    for (const Element& item : property.children) {
        if (item.text("type") != "class") {
            items.push_back(readTypedValue(item, mapFolder).value_or(Value{std::string{}}));
            continue;
        }
        Properties members;
        addProperties(item, {}, mapFolder, members);
        const auto member = [&](const char* name) {
            return members.contains(name) ? members[name].value : Value{std::int64_t{0}};
        };
        Value::List parts{member("x"), member("y")};
        if (members.contains("width") || members.contains("height")) {
            parts.insert(parts.end(), {member("width"), member("height")});
        }
        items.push_back({std::move(parts)});
    }
    return {std::move(items)};
}

// Nothing for a colour that is unset.
std::optional<Value> readTypedValue(const Element& property, const fs::path& mapFolder) {
    const std::string type = property.text("type");
    const std::string text = property.has("value") ? property.text("value") : property.content;
    if (type == "int" || type == "float") {
        return readNumberValue(property, text, type == "int");
    }
    if (type == "bool") {
        return Value{property.flag("value")};
    }
    if (type == "color") {
        const std::optional<graft_color> color = property.color("value");
        return color ? std::optional{Value{fmt::format("#{:08x}", *color)}} : std::nullopt;
    }
    if (type == "object") {
        const int id =
            text.empty() ? 0 : property.whole("value", 0, std::numeric_limits<int>::max());
        return Value{Reference{static_cast<std::uint64_t>(id)}};
    }
    if (type == "file" && !text.empty()) {
        return Value{property.resolve(text).lexically_proximate(mapFolder).string()};
    }
    return type == "list" ? readListValue(property, mapFolder) : Value{text};
}

void addProperties(const Element& owner, const std::string& prefix, const fs::path& mapFolder,
                   Properties& properties) {
    constexpr std::size_t longestName = 1000;
    for (const Element& list : owner.children) {
        if (list.name != "properties") {
            continue;
        }
        for (const Element& property : list.children) {
            const std::string name = prefix + property.text("name");
            if (name.size() > longestName) {
                property.fail(
                    fmt::format("a property's name is past the limit of {} bytes", longestName));
            }
            if (name.ends_with("(help)")) { // a note in a class that `graft tiled` wrote
                continue;
            }
            if (property.text("type") == "class") {
                addProperties(property, name + ".", mapFolder, properties);
            } else if (std::optional<Value> value = readTypedValue(property, mapFolder)) {
                properties[name] = {std::move(*value), property.place()};
            }
        }
    }
}

} // namespace

Properties readProperties(const Element& owner, const fs::path& mapFolder) {
    Properties properties;
    addProperties(owner, {}, mapFolder, properties);
    return properties;
}

void inherit(Properties& properties, const Properties& base) {
    properties.insert(base.begin(), base.end());
}

std::optional<bool> takeSwitch(Properties& properties, const std::string& name) {
    const auto taken = properties.extract(name);
    if (taken.empty()) {
        return std::nullopt;
    }
    const std::optional<bool> truth = truthOf(taken.mapped().value);
    if (!truth) {
        throw Error{
            fmt::format("{}: the property '{}' must be true or false", taken.mapped().place, name)};
    }
    return truth;
}

std::optional<double> numberOf(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return static_cast<double>(*whole);
    }
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        return parseNumber(*text);
    }
    const auto* real = std::get_if<double>(&value.data);
    return real != nullptr ? std::optional{*real} : std::nullopt;
}

std::optional<bool> truthOf(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        return *text == "true" || *text == "false" ? std::optional{*text == "true"} : std::nullopt;
    }
    const auto* truth = std::get_if<bool>(&value.data);
    return truth != nullptr ? std::optional{*truth} : std::nullopt;
}

} // namespace graft::host::tiled
