#include "app/progress/level_list.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/text/translations.hpp"

#include <fmt/format.h>
#include <graft/abi.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <set>

namespace graft::host {
namespace {

std::string worldTitle(std::size_t world) {
    constexpr std::array names{phrase("The Orchard"), phrase("The Root Caves"),
                               phrase("The Canopy"), phrase("The Frozen Crown")};
    if (world >= 1 && world <= names.size()) {
        return tr(names.at(world - 1));
    }
    return tr("World {number}", {{"number", world}});
}

ListedLevel listed(const std::string& location, std::size_t number,
                   const std::function<LevelPtr()>& open) {
    ListedLevel entry{location, printable(location, 200), std::to_string(number)};
    try {
        entry.file = open();
        entry.name = tr(printable(entry.file->level.name, 200));
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The player is told on choosing it.
    }
    return entry;
}

void addToGroups(std::vector<LevelGroup>& groups, const std::string& title, ListedLevel level) {
    if (groups.empty() || groups.back().title != title ||
        groups.back().levels.size() == LevelGroup::mostLevels) {
        groups.push_back({title});
    }
    groups.back().levels.push_back(std::move(level));
}

} // namespace

std::vector<LevelGroup> listShippedLevels(const LevelLoader& loader, const SaveData& save) {
    std::vector<LevelGroup> groups;
    std::size_t world = 1;
    std::size_t number = 0;
    bool isReached = true;
    for (const std::string& name : loader.shippedNames()) {
        const std::size_t before = world;
        std::from_chars(name.data(), name.data() + name.size(), world);
        number = world == before ? number + 1 : 1;
        ListedLevel level = listed(name, number, [&] { return loader.openLocation(name); });
        const bool isFinished = save.finished.contains(name);
        level.isOpen =
            isReached || isFinished || (save.continuePoint && save.continuePoint->level == name);
        // Neither a hard level nor one that cannot be read may bar the way to the rest.
        if (name.find("-x-") != 1) {
            isReached = isFinished || (level.isOpen && !level.file);
        }
        if (name == endingLevel) {
            level.number.clear();
        }
        addToGroups(groups, worldTitle(world), std::move(level));
    }
    return groups;
}

std::vector<LevelGroup> listPluginLevels(const std::vector<PluginPtr>& plugins) {
    std::vector<LevelGroup> groups;
    std::set<fs::path> folders; // libraries that lie side by side share their levels
    for (const PluginPtr& plugin : plugins) {
        if (!folders.insert(plugin->folder()).second) {
            continue;
        }
        const std::string& owner = plugin->manifest.name;
        std::size_t number = 0;
        for (const std::string& name : levelNamesOf(*plugin)) {
            addToGroups(groups, tr("Mod: {name}", {{"name", owner}}),
                        listed(fmt::format("{}/{}", owner, name), ++number,
                               [&] { return openLevelOf(*plugin, name); }));
        }
    }
    return groups;
}

std::uint32_t gemsFound(const Level& level, const Progress& progress) {
    const auto flag =
        std::ranges::find(progress.flags, GRAFT_GEMS_FLAG + level.uniqueKey(), &SavedFlag::name);
    return flag == progress.flags.end() ? 0
                                        : static_cast<std::uint32_t>(std::clamp(
                                              flag->value, 0.0, static_cast<double>(level.gems)));
}

} // namespace graft::host
