#include "levels/legend.hpp"

#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace graft::host {
namespace {

using PropertiesByName = std::map<std::string, Value>;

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

void flattenProperty(const TomlFile& file, const std::string& name, const toml::node& node,
                     std::size_t depth, PropertiesByName& properties) {
    // Without a limit, one long prefix would be copied for each of the keys under it.
    constexpr std::size_t longestName = 200;
    if (name.size() > longestName) {
        file.fail(node.source(),
                  fmt::format("a property's name is longer than {} bytes", longestName));
    }
    if (const toml::table* table = node.as_table()) {
        checkPropertyDepth(file, node, depth + 1);
        for (const auto& [key, child] : *table) {
            flattenProperty(file, fmt::format("{}.{}", name, key.str()), child, depth + 1,
                            properties);
        }
    } else if (!properties.emplace(name, readPropertyValue(file, node, depth)).second) {
        file.fail(node.source(), fmt::format("the property '{}' is set twice", printable(name)));
    }
}

std::string readEntryName(const TomlFile& file, const toml::node& node, std::string_view what) {
    const std::string& name = file.stringOf(node, what);
    if (name.empty()) {
        file.fail(node.source(), fmt::format("'{}' is empty", what));
    }
    return name;
}

Prefab readPrefab(const TomlFile& file, const toml::key& character, const toml::node& entry) {
    Prefab prefab;
    prefab.key = character.str();
    prefab.source = file.place(character.source());
    const toml::table* table = entry.as_table();
    const toml::node* type = table != nullptr ? table->get("type") : &entry;
    if (type == nullptr || (table == nullptr && !entry.is_string())) {
        file.fail(entry.source(),
                  fmt::format(R"('{}' needs a type: "plugin.type", or {{ type = "plugin.type" }})",
                              printable(character.str())));
    }
    prefab.type = readEntryName(file, *type, "type");
    if (table == nullptr) {
        return prefab;
    }
    PropertiesByName properties;
    for (const auto& [key, node] : *table) {
        if (key == "id") {
            prefab.key = readEntryName(file, node, "id");
        } else if (key != "type") {
            flattenProperty(file, std::string{key.str()}, node, 0, properties);
        }
    }
    for (auto& [name, value] : properties) {
        prefab.properties.push_back({name, std::move(value)});
    }
    return prefab;
}

char32_t readLegendCharacter(const TomlFile& file, const toml::key& key) {
    std::string_view text = key.str();
    if (countCodePoints(text) != 1) {
        file.fail(key.source(), fmt::format("the legend's key '{}' is not one character; the "
                                            "level's own keys go above [legend]",
                                            printable(text, 100)));
    }
    const char32_t character = takeCodePoint(text).value_or(0);
    if (character == U'.' || character <= U' ') {
        file.fail(key.source(), "'.', space and control characters cannot be in the legend");
    }
    return character;
}

} // namespace

Legend readLegend(const TomlFile& file, const toml::node& legend) {
    const toml::table* entries = legend.as_table();
    if (entries == nullptr) {
        file.fail(legend.source(), "'legend' must be a table: write [legend] above its entries");
    }
    if (entries->size() > Level::mostPrefabs) {
        file.fail(legend.source(),
                  fmt::format("the legend has more than {} entries", Level::mostPrefabs));
    }
    Legend result;
    std::map<std::string, std::string> sourceByKey;
    for (const auto& [key, entry] : *entries) {
        const char32_t character = readLegendCharacter(file, key);
        const Prefab& prefab = result.prefabs.emplace_back(readPrefab(file, key, entry));
        if (const auto [other, isNew] = sourceByKey.emplace(prefab.key, prefab.source); !isNew) {
            file.fail(key.source(), fmt::format("the id '{}' also names the entry at {}",
                                                printable(prefab.key, 100), other->second));
        }
        result.cells[character] = static_cast<std::uint16_t>(result.prefabs.size());
    }
    return result;
}

} // namespace graft::host
