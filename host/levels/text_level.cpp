#include "levels/text_level.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"
#include "formats/toml_file.hpp"
#include "mods/toml_properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

namespace graft::host {
namespace {

struct Legend {
    /// In the order of their characters' code points, however the file orders them.
    std::vector<Prefab> prefabs;
    /// Each character's entry in `Level::cells`.
    std::unordered_map<char32_t, std::uint16_t> cells{{U'.', 0}, {U' ', 0}};
    std::vector<Stack> stacks;
};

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
            addProperty(file, std::string{key.str()}, node, properties);
        }
    }
    for (auto& [name, written] : properties) {
        prefab.properties.push_back({name, std::move(written.value)});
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

Stack readStack(const TomlFile& file, const toml::array& list, const Legend& legend) {
    if (list.empty() || list.size() > mostInACell) {
        file.fail(list.source(),
                  fmt::format("a list in the legend holds from 1 to {} characters", mostInACell));
    }
    Stack stack;
    for (const toml::node& item : list) {
        std::string_view text = item.value_or(std::string_view{});
        const auto found = countCodePoints(text) == 1
                               ? legend.cells.find(takeCodePoint(text).value_or(0))
                               : legend.cells.end();
        if (found == legend.cells.end() || found->second == 0 ||
            found->second > legend.prefabs.size()) {
            file.fail(item.source(), R"(a list in the legend holds the characters of entries )"
                                     R"(that have a type, such as ["#", "o"])");
        }
        stack.push_back(found->second);
    }
    return stack;
}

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
        if (entry.is_array()) {
            continue;
        }
        const Prefab& prefab = result.prefabs.emplace_back(readPrefab(file, key, entry));
        if (const auto [other, isNew] = sourceByKey.emplace(prefab.key, prefab.source); !isNew) {
            file.fail(key.source(), fmt::format("the id '{}' also names the entry at {}",
                                                printable(prefab.key, 100), other->second));
        }
        result.cells[character] = static_cast<std::uint16_t>(result.prefabs.size());
    }
    for (const auto& [key, entry] : *entries) {
        if (const toml::array* list = entry.as_array()) {
            result.stacks.push_back(readStack(file, *list, result));
            result.cells[readLegendCharacter(file, key)] =
                static_cast<std::uint16_t>(result.prefabs.size() + result.stacks.size());
        }
    }
    return result;
}

std::uint32_t readBackground(const TomlFile& file, const toml::node& node) {
    const std::string& text = file.stringOf(node, "background");
    const bool isColor = text.size() == std::string_view{"#rrggbb"}.size() && text[0] == '#';
    const auto rgb = isColor ? toNumber<std::uint32_t>(text.substr(1), 16) : std::nullopt;
    if (!rgb) {
        file.fail(node.source(), R"('background' must be a colour such as "#1b1f33")");
    }
    return *rgb << 8U | 0xffU;
}

std::uint32_t readViewSide(const TomlFile& file, const toml::node& view, std::size_t index) {
    constexpr std::int64_t shortest = 64;
    constexpr std::int64_t longest = 2048;
    const toml::array* sides = view.as_array();
    const bool isPair = sides != nullptr && sides->size() == 2;
    const std::int64_t side = isPair ? (*sides)[index].value_exact<std::int64_t>().value_or(0) : 0;
    if (side < shortest || side > longest) {
        file.fail(view.source(),
                  fmt::format("'view' must be [width, height], in whole pixels from {} to {}",
                              shortest, longest));
    }
    return static_cast<std::uint32_t>(side);
}

void readFlags(const TomlFile& file, const toml::node& node, const std::string& name,
               std::vector<SavedFlag>& flags) {
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, inner] : *table) {
            readFlags(file, inner, (name.empty() ? name : name + ".") + std::string{key.str()},
                      flags);
        }
        return;
    }
    const std::optional<double> value =
        node.is_boolean() ? (node.value_or(false) ? 1.0 : 0.0) : node.value<double>();
    if (name.empty() || !value || !std::isfinite(*value)) {
        file.fail(node.source(), "'flags' must be a table of numbers, true and false");
    }
    flags.push_back({name, *value});
}

std::uint32_t readGemCount(const TomlFile& file, const toml::node& node) {
    const std::int64_t count = node.value_exact<std::int64_t>().value_or(-1);
    if (count < 0 || count > 99) {
        file.fail(node.source(), "'gems' must be a whole number from 0 to 99");
    }
    return static_cast<std::uint32_t>(count);
}

/// Leaves out the line that holds only the closing quotes, however far they are indented.
std::string_view mapRows(const TomlFile& file, const toml::node& map) {
    return withoutTrailingBlanks(file.stringOf(map, "map"));
}

void measureMap(const TomlFile& file, const toml::node& map, Level& level) {
    std::size_t columns = 0;
    std::size_t rows = 0;
    for (std::string_view rest = mapRows(file, map); !rest.empty(); ++rows) {
        columns = std::max(columns, countCodePoints(withoutTrailingBlanks(takeLine(rest))));
    }
    if (columns == 0) {
        file.fail(map.source(), "the map is empty");
    }
    if (std::max(columns, rows) > Level::longestSide || columns * rows > Level::mostCells) {
        file.fail(map.source(),
                  fmt::format("the map is {}x{} cells; the limits are {} a side and {} in all",
                              columns, rows, Level::longestSide, Level::mostCells));
    }
    level.columns = static_cast<std::uint32_t>(columns);
    level.rows = static_cast<std::uint32_t>(rows);
}

std::string whyNotInMap(char32_t character, std::string_view written) {
    if (character == U'\t') {
        return "a tab has no width in the map; use '.' or spaces";
    }
    // The number tells a look-alike or an invisible character from the one that was meant.
    const std::string number =
        character > U'~' ? fmt::format(" (U+{:04X})", std::uint32_t{character}) : "";
    return fmt::format("'{}'{} is not in the legend", printable(written), number);
}

void fillCells(const TomlFile& file, const toml::node& map, const Legend& legend, Level& level) {
    level.cells.resize(std::size_t{level.columns} * level.rows);
    const std::string_view whole = mapRows(file, map);
    std::string_view rest = whole;
    for (std::size_t row = 0; row < level.rows; ++row) {
        std::string_view line = withoutTrailingBlanks(takeLine(rest));
        for (std::size_t cell = row * level.columns; !line.empty(); ++cell) {
            const char* const start = line.data();
            const char32_t character = takeCodePoint(line).value_or(0);
            const auto found = legend.cells.find(character);
            if (found == legend.cells.end()) {
                throw Error{file.placeInString(map, countCodePoints({whole.data(), start})) + ": " +
                            whyNotInMap(character, {start, line.data()})};
            }
            level.cells[cell] = found->second;
        }
    }
}

} // namespace

void checkLevelSize(std::string_view bytes, const std::string& fileName) {
    if (bytes.size() > largestLevelFile) {
        throw Error{fmt::format("{}: is larger than the limit of {} MiB", fileName,
                                largestLevelFile / mebibyte)};
    }
}

Level parseTextLevel(std::string_view bytes, const std::string& fileName) {
    checkLevelSize(bytes, fileName);
    WrittenLevel written = readWrittenLevel({bytes, fileName}, fileName);
    spreadStacks(written.level, written.stacks, fileName);
    return std::move(written.level);
}

void spreadStacks(Level& level, const std::vector<Stack>& stacks, const std::string& fileName) {
    constexpr std::size_t mostStacked = std::size_t{1} << 22U;
    const std::size_t prefabs = level.prefabs.size();
    for (std::uint32_t cell = 0; !stacks.empty() && cell < level.cells.size(); ++cell) {
        if (level.cells[cell] <= prefabs) {
            continue;
        }
        const Stack& stack = stacks[level.cells[cell] - prefabs - 1];
        level.cells[cell] = stack.front();
        for (std::size_t i = 1; i < stack.size(); ++i) {
            level.stacked.push_back({cell, stack[i] - 1U});
        }
        if (level.stacked.size() > mostStacked) {
            throw Error{fmt::format("{}: more than {} things share a cell with another", fileName,
                                    mostStacked)};
        }
    }
}

WrittenLevel readWrittenLevel(const TomlFile& file, const std::string& fileName) {
    Level level;
    level.name = level.key = fs::path{fileName}.stem().string();
    Legend legend;
    for (const auto& [key, node] : file.root()) {
        if (key == "name") {
            level.name = file.stringOf(node, key);
        } else if (key == "next") {
            level.next = file.stringOf(node, key);
        } else if (key == "music") {
            level.music = file.stringOf(node, key);
        } else if (key == "gems") {
            level.gems = readGemCount(file, node);
        } else if (key == "start") {
            level.setup.start = file.stringOf(node, key);
        } else if (key == "flags") {
            readFlags(file, node, "", level.setup.flags);
        } else if (key == "background") {
            level.background = readBackground(file, node);
        } else if (key == "view") {
            level.viewWidth = readViewSide(file, node, 0);
            level.viewHeight = readViewSide(file, node, 1);
        } else if (key == "legend") {
            legend = readLegend(file, node);
        } else if (key != "map") {
            const std::string hint =
                countCodePoints(key) == 1
                    ? "; the legend's entries go below [legend]"
                    : suggestion(key, {"name", "next", "music", "gems", "start", "flags",
                                       "background", "view", "map", "legend"});
            file.fail(key.source(), fmt::format("unknown key '{}'{}", printable(key, 100), hint));
        }
    }
    const toml::node* map = file.root().get("map");
    if (map == nullptr) {
        file.fail(file.root().source(), "the level has no 'map'");
    }
    measureMap(file, *map, level);
    fillCells(file, *map, legend, level);
    level.prefabs = std::move(legend.prefabs);
    return {std::move(level), std::move(legend.stacks), std::move(legend.cells)};
}

} // namespace graft::host
