#include "levels/level_source.hpp"

#include "base/text.hpp"
#include "formats/source_text.hpp"
#include "formats/toml_file.hpp"
#include "media/render/scene.hpp"
#include "mods/toml_properties.hpp"

#include <algorithm>
#include <map>

namespace graft::host {
namespace {

using WrittenPlace = std::pair<toml::source_index, toml::source_index>;

WrittenPlace startOf(const toml::source_region& region) {
    return {region.begin.line, region.begin.column};
}

Thing thingOf(const TomlFile& file, const toml::node& entry, const Prefab& prefab) {
    Thing thing{prefab.type, {}, prefab.properties};
    if (const toml::table* table = entry.as_table()) {
        thing.id = table->contains("id") ? prefab.key : "";
        PropertiesByName written;
        for (const auto& [key, node] : *table) {
            addProperty(file, std::string{key.str()}, node, written);
        }
        std::ranges::sort(thing.properties, {}, [&](const NamedValue& property) {
            return startOf(written.at(property.name).where);
        });
    }
    return thing;
}

LevelContent contentOf(const TomlFile& file, WrittenLevel written) {
    Level& level = written.level;
    LevelContent content{{level.name, level.next, level.music, level.gems, level.background,
                          level.viewWidth, level.viewHeight, level.setup},
                         {},
                         static_cast<std::int32_t>(level.columns),
                         static_cast<std::int32_t>(level.rows),
                         std::move(level.cells)};
    std::ranges::sort(content.settings.setup.flags, {}, &SavedFlag::name);
    std::map<WrittenPlace, std::pair<char32_t, const toml::node*>> entries;
    if (const toml::table* legend = file.root()["legend"].as_table()) {
        for (const auto& [key, node] : *legend) {
            std::string_view character = key.str();
            entries[startOf(key.source())] = {takeCodePoint(character).value_or(0), &node};
        }
    }
    std::vector<std::uint16_t> renumbered(entries.size() + 1);
    for (const auto& [place, entry] : entries) {
        const auto [character, node] = entry;
        const std::size_t number = written.numbers.at(character);
        const std::size_t prefabs = level.prefabs.size();
        content.legend.push_back(
            number <= prefabs
                ? LegendEntry{character, thingOf(file, *node, level.prefabs[number - 1])}
                : LegendEntry{character, {}, written.stacks[number - prefabs - 1]});
        renumbered.at(number) = static_cast<std::uint16_t>(content.legend.size());
    }
    const auto renumber = [&](std::vector<std::uint16_t>& numbers) {
        for (std::uint16_t& number : numbers) {
            number = renumbered[number];
        }
    };
    renumber(content.cells);
    for (LegendEntry& entry : content.legend) {
        renumber(entry.stack);
    }
    return content;
}

bool isSoundSource(const LevelSource& source) {
    const LevelContent& content = source.content;
    const auto isSide = [](std::int64_t side, std::int64_t most) {
        return side > 0 && side <= most;
    };
    const auto isThing = [&](std::uint16_t number) {
        return number > 0 && number <= content.legend.size() &&
               content.legend[number - 1U].stack.empty();
    };
    const auto isEntry = [&](const LegendEntry& entry) {
        return entry.character > U' ' && entry.character <= U'\U0010ffff' &&
               std::ranges::all_of(entry.stack, isThing);
    };
    const auto isInText = [&](const TomlStatement& statement) {
        return !statement.path.empty() && statement.sectionLength <= statement.path.size() &&
               statement.begin <= statement.valueBegin && statement.valueBegin <= statement.end &&
               statement.end <= source.text.size();
    };
    const auto isMap = [](const TomlStatement& statement) {
        return statement.path == std::vector<std::string>{"map"};
    };
    return isSide(content.columns, Level::longestSide) &&
           isSide(content.rows, Level::longestSide) &&
           isSide(content.settings.viewWidth, Scene::longestViewSide) &&
           isSide(content.settings.viewHeight, Scene::longestViewSide) &&
           std::ssize(content.cells) == std::int64_t{content.columns} * content.rows &&
           content.legend.size() <= Level::mostPrefabs &&
           std::ranges::max(content.cells) <= content.legend.size() &&
           std::ranges::all_of(content.legend, isEntry) &&
           std::ranges::all_of(source.statements, isInText) &&
           std::ranges::any_of(source.statements, isMap);
}

} // namespace

LevelSource LevelSourceJob::run() const {
    checkLevelSize(bytes, name);
    const TomlFile file{bytes, name};
    LevelSource source;
    source.content = contentOf(file, readWrittenLevel(file, name));
    const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    source.text = isUtf16 ? decodeText(bytes, name) : bytes;
    source.statements = statementsOf(source.text);
    return source;
}

SourcePtr readLevelSource(const std::string& bytes, const std::string& fileName, Origin origin) {
    LevelSource source = runJob(origin, LevelSourceJob{fileName, bytes});
    if (!isSoundSource(source)) {
        throwDecoderGarbage(fileName);
    }
    source.bytes = bytes;
    return std::make_shared<const LevelSource>(std::move(source));
}

} // namespace graft::host
