#include "app/progress/world_list.hpp"

#include "base/error.hpp"
#include "levels/level_owner.hpp"
#include "media/text/translations.hpp"
#include "mods/world_table.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <graft/abi.h>

#include <algorithm>

namespace graft::host {
namespace {

// So that `level2` comes before `Level10`.
std::string naturalSortKey(const std::string& name) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    for (std::string_view rest = name; !rest.empty();) {
        const std::string_view words = rest.substr(0, rest.find_first_of(digits));
        rest.remove_prefix(words.size());
        const std::string_view number = rest.substr(0, rest.find_first_not_of(digits));
        rest.remove_prefix(number.size());
        key += number.empty() ? std::string{words} : fmt::format("{}{:0>20}", words, number);
    }
    return boost::algorithm::to_lower_copy(key, std::locale::classic());
}

// Nothing is locked, since the names may not be in the order that their author plays them in.
std::vector<WorldPlan> worldOfAll(std::vector<std::string> names) {
    std::ranges::stable_sort(names, {}, naturalSortKey);
    WorldPlan world{.isLocked = false};
    for (std::string& name : names) {
        world.levels.push_back({.name = std::move(name), .isLocked = false});
    }
    return names.empty() ? std::vector<WorldPlan>{} : std::vector{world};
}

// Without the levels whose files are gone.
std::vector<WorldPlan> shippedWorlds(const LevelLoader& loader) {
    const fs::path path = loader.assets() / "worlds.toml";
    const TomlFile file{readFile(path, mebibyte), path.string()};
    const toml::node* listed = file.root().get("worlds");
    std::vector<WorldPlan> worlds =
        listed != nullptr ? readWorlds(file, *listed) : std::vector<WorldPlan>{};
    const std::vector<std::string> names = loader.shippedNames();
    for (WorldPlan& world : worlds) {
        std::erase_if(world.levels, [&](const PlannedLevel& level) {
            return !std::ranges::binary_search(names, level.name);
        });
    }
    std::erase_if(worlds, [](const WorldPlan& world) { return world.levels.empty(); });
    return worlds;
}

} // namespace

WorldList::WorldList(const LevelLoader& levels, std::vector<PluginPtr> loaded)
    : loader(&levels), loadOrder(std::move(loaded)) {
    add(nullptr, shippedWorlds(levels));
    std::set<fs::path> homes;
    for (const PluginPtr& plugin : loadOrder) {
        if (homes.insert(levelHomeOf(*plugin)).second) {
            add(plugin, plugin->worlds);
        }
    }
    std::ranges::stable_sort(all, {}, &ListedWorld::rank);
    for (std::size_t world = 0; world < all.size(); ++world) {
        for (std::size_t i = 0; i < all[world].levels.size(); ++i) {
            all[world].levels[i].world = world;
            places.emplace(all[world].levels[i].location, std::pair{world, i});
        }
    }
}

void WorldList::add(const PluginPtr& owner, std::vector<WorldPlan> plans) {
    const bool isPlanned = !plans.empty();
    if (!isPlanned) {
        plans = worldOfAll(owner ? levelNamesOf(*owner) : loader->shippedNames());
    }
    const std::string prefix = owner ? owner->manifest.name + "/" : "";
    const std::string usualTitle = owner ? owner->title() : phrase("Levels");
    const std::vector<LevelLock> locks = locksOf(plans);
    auto lock = locks.begin();
    for (const WorldPlan& plan : plans) {
        ListedWorld world{plan.title.empty() ? usualTitle : plan.title, owner, plan.rank(),
                          isPlanned, plan.look};
        std::size_t count = 0;
        for (const PlannedLevel& planned : plan.levels) {
            const bool isNumbered = !planned.isExtra() && !planned.isEnding && planned.isTimed;
            ListedLevel level{.location = prefix + planned.name,
                              .name = planned.name,
                              .number = isNumbered ? ++count : 0,
                              .isExtra = planned.isExtra(),
                              .isEnding = planned.isEnding,
                              .gems = lock->gems,
                              .isTimed = planned.isTimed,
                              .medals = planned.medals};
            level.after = locationsOf(lock->after, prefix);
            world.levels.push_back(std::move(level));
            ++lock;
        }
        all.push_back(std::move(world));
    }
}

// One that is not installed is left out.
std::vector<std::string> WorldList::locationsOf(const std::vector<std::string>& names,
                                                const std::string& ownPrefix) const {
    constexpr std::string_view ofTheGame = "graft/";
    std::vector<std::string> locations;
    for (const std::string& name : names) {
        const std::string other =
            name.starts_with(ofTheGame) ? name.substr(ofTheGame.size()) : name;
        if (name.find('/') == std::string::npos) {
            locations.push_back(ownPrefix + name);
        } else if (exists(other)) {
            locations.push_back(other);
        }
    }
    return locations;
}

bool WorldList::exists(const std::string& location) const {
    const std::size_t slash = location.find('/');
    if (slash == std::string::npos) {
        return std::ranges::count(loader->shippedNames(), location) > 0;
    }
    const PluginPtr owner = findPlugin(loadOrder, location.substr(0, slash));
    return owner && std::ranges::count(levelNamesOf(*owner), location.substr(slash + 1)) > 0;
}

const ListedLevel* WorldList::find(const std::string& location) const {
    const auto place = places.find(originalOf(location));
    return place != places.end() ? &all[place->second.first].levels[place->second.second] : nullptr;
}

std::vector<const ListedLevel*> WorldList::levelsOf(const PluginPtr& owner) const {
    std::vector<const ListedLevel*> levels;
    for (const ListedWorld& world : all) {
        if (world.owner == owner) {
            for (const ListedLevel& level : world.levels) {
                levels.push_back(&level);
            }
        }
    }
    return levels;
}

LevelPtr WorldList::read(const ListedLevel& level) const {
    try {
        const PluginPtr& owner = all[level.world].owner;
        return owner ? openLevelOf(*owner, level.name, loader->assets())
                     : versionInUse(loader->openLocation(level.location), loadOrder);
    } catch (const Error&) {
        return nullptr;
    }
}

std::string WorldList::levelAfter(const LevelFile& finished, const SaveData& save) const {
    if (!finished.level.next.empty()) {
        return loader->open(finished.level.next, finished.path.parent_path())->location;
    }
    const ListedLevel* level = find(finished.location);
    if (level == nullptr || level->isExtra) {
        return {};
    }
    const ListedWorld& world = all[level->world];
    const std::vector<const ListedLevel*> levels = levelsOf(world.owner);
    const auto next = std::find_if(std::ranges::find(levels, level) + 1, levels.end(),
                                   [](const ListedLevel* other) { return !other->isExtra; });
    if (next == levels.end() || (!world.isPlanned && leadsBackTo(**next, level->location))) {
        return {};
    }
    WorldProgress progress{*this, save};
    progress.markFinished(level->location);
    return progress.barrierOf(**next) ? "" : (*next)->location;
}

// Levels that are joined by `next` end where their author stopped, whatever their names are.
bool WorldList::leadsBackTo(const ListedLevel& first, const std::string& location) const {
    constexpr int mostSteps = 64;
    LevelPtr level = read(first);
    try {
        for (int step = 0; step < mostSteps && level && !level->level.next.empty(); ++step) {
            level = loader->open(level->level.next, level->path.parent_path());
            if (level->location == location) {
                return true;
            }
        }
    } catch (const Error&) {
        return false;
    }
    return false;
}

WorldProgress::WorldProgress(const WorldList& worlds, const SaveData& save)
    : list(worlds), continued(save.continuePoint ? originalOf(save.continuePoint->level) : "") {
    constexpr std::string_view gemsFlag = GRAFT_GEMS_FLAG;
    constexpr double mostInALevel = 99;
    for (const auto& [location, record] : save.finished) {
        markFinished(location);
    }
    // Of a level's versions, the one in which most were found counts.
    std::map<const ListedLevel*, std::uint32_t> gems;
    for (const SavedFlag& flag : save.progress.flags) {
        if (const ListedLevel* level = flag.name.starts_with(gemsFlag)
                                           ? list.find(flag.name.substr(gemsFlag.size()))
                                           : nullptr) {
            const auto count =
                static_cast<std::uint32_t>(std::clamp(flag.value, 0.0, mostInALevel));
            gems[level] = std::max(gems[level], count);
        }
    }
    for (const auto& [level, count] : gems) {
        gemsByOwner[list.worlds()[level->world].owner] += count;
    }
}

void WorldProgress::markFinished(const std::string& location) {
    finished.insert(originalOf(location));
}

std::optional<WorldProgress::Barrier> WorldProgress::barrierWithin(const ListedLevel& level,
                                                                   int depth) const {
    if (isFinished(level) || level.location == continued) {
        return std::nullopt;
    }
    for (const std::string& location : level.after) {
        // One that is open but cannot be read must not bar the way to the rest.
        const auto isPassable = [&](const ListedLevel* other) {
            return other != nullptr && depth > 0 && !list.read(*other) &&
                   !barrierWithin(*other, depth - 1);
        };
        if (!finished.contains(location) && !isPassable(list.find(location))) {
            return Barrier{location};
        }
    }
    const std::uint32_t found = gemsOf(list.worlds()[level.world].owner);
    return found < level.gems ? std::optional{Barrier{{}, found}} : std::nullopt;
}

std::uint32_t WorldProgress::gemsOf(const PluginPtr& owner) const {
    const auto gems = gemsByOwner.find(owner);
    return gems != gemsByOwner.end() ? gems->second : 0;
}

const ListedLevel* WorldProgress::nextToPlay() const {
    const std::vector<const ListedLevel*> levels = list.levelsOf(nullptr);
    const auto isDone = [&](const ListedLevel* level) { return isFinished(*level); };
    for (auto next = levels.begin(); next != levels.end(); ++next) {
        const ListedLevel& level = **next;
        const bool isPast = !level.isTimed && std::any_of(next, levels.end(), isDone);
        if (!level.isExtra && !isPast && !isFinished(level) && !barrierOf(level)) {
            return &level;
        }
    }
    return levels.empty() ? nullptr : levels.front();
}

std::uint32_t gemsFound(const Level& level, const Progress& progress) {
    const auto flag =
        std::ranges::find(progress.flags, GRAFT_GEMS_FLAG + level.uniqueKey(), &SavedFlag::name);
    return flag == progress.flags.end() ? 0
                                        : static_cast<std::uint32_t>(std::clamp(
                                              flag->value, 0.0, static_cast<double>(level.gems)));
}

} // namespace graft::host
