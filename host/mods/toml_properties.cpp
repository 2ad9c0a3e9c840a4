#include "mods/toml_properties.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graft::host {
namespace {

void checkPropertyDepth(const TomlFile& file, const toml::node& node, std::size_t depth) {
    if (depth > TomlFile::deepestNesting) {
        file.fail(node.source(),
                  fmt::format("a property is nested more than {} deep", TomlFile::deepestNesting));
    }
}

Value readPropertyValue(const TomlFile& file, const toml::node& node, std::size_t depth) {
    if (const auto* boolean = node.as_boolean()) {
        return {boolean->get()};
    }
    if (const auto* integer = node.as_integer()) {
        return {integer->get()};
    }
    if (const auto* number = node.as_floating_point()) {
        if (!std::isfinite(number->get())) {
            file.fail(node.source(), "a property's number must be finite");
        }
        return {number->get()};
    }
    if (const auto* string = node.as_string()) {
        return {string->get()};
    }
    const toml::array* array = node.as_array();
    if (array == nullptr) {
        file.fail(node.source(), "a property holds true, false, a number, text or a list of them");
    }
    checkPropertyDepth(file, node, depth + 1);
    Value::List items;
    for (const toml::node& item : *array) {
        items.push_back(readPropertyValue(file, item, depth + 1));
    }
    return {std::move(items)};
}

} // namespace

void addProperty(const TomlFile& file, const std::string& name, const toml::node& node,
                 PropertiesByName& properties, std::size_t depth) {
    // Without a limit, one long prefix would be copied for each of the keys under it.
    constexpr std::size_t longestName = 200;
    if (name.size() > longestName) {
        file.fail(node.source(),
                  fmt::format("a property's name is longer than {} bytes", longestName));
    }
    if (const toml::table* table = node.as_table()) {
        checkPropertyDepth(file, node, depth + 1);
        for (const auto& [key, child] : *table) {
            addProperty(file, fmt::format("{}.{}", name, key.str()), child, properties, depth + 1);
        }
    } else if (!properties
                    .emplace(name,
                             WrittenProperty{readPropertyValue(file, node, depth), node.source()})
                    .second) {
        file.fail(node.source(), fmt::format("the property '{}' is set twice", printable(name)));
    }
}

} // namespace graft::host
