#include "app/progress/unmodded_run.hpp"

#include "levels/level_aliases.hpp"
#include "world/snapshot/snapshot.hpp"

#include <algorithm>

namespace graft::host {
namespace {

using PluginNames = std::set<std::string>;

PluginNames pluginsPlacedBy(const Level& level) {
    PluginNames names;
    for (const Prefab& prefab : level.prefabs) {
        names.insert(prefab.type.substr(0, prefab.type.find('.')));
    }
    return names;
}

// The shipped plugins, whether they are on or not, and the loaded mods that the level needs.
PluginSet pluginSetWithoutMods(const PluginSet& pluginSet, const Level& level) {
    std::vector<PluginPtr> chosen;
    PluginNames shipped;
    for (const PluginStatus& entry : pluginSet.statuses()) {
        if (entry.file->isShipped) {
            chosen.push_back(entry.file);
            shipped.insert(entry.name());
        }
    }
    std::vector<PluginPtr> loaded = pluginSet.loadPlan().loadOrder;
    const std::vector<PluginPtr> owners = modsOf(level, loaded);
    PluginNames needed = pluginsPlacedBy(level);
    std::ranges::reverse(loaded); // so that a plugin comes before those that it requires
    for (const PluginPtr& plugin : loaded) {
        const std::string& name = plugin->manifest.name;
        if (std::ranges::count(owners, plugin) > 0 ||
            (needed.contains(name) && !shipped.contains(name))) {
            chosen.push_back(plugin);
            for (const Dependency& dependency : plugin->manifest.dependencies) {
                if (!dependency.isOptional) {
                    needed.insert(dependency.name);
                }
            }
            for (const TypeRule& rule : plugin->rules) {
                if (!rule.isOptional) {
                    needed.insert(rule.base.substr(0, rule.base.find('.')));
                }
            }
        }
    }
    return PluginSet{chosen};
}

// A new look, or a new type, leaves play as it is.
bool changesDefaults(const TypeRule& rule) {
    return rule.name.empty() && !rule.properties.empty();
}

// Whether a plugin that the level is made of has been replaced or changed, or is a mod that is left
// out.
bool usesDifferentPlugins(const Level& level, const LoadPlan& played, const LoadPlan& unmodded) {
    const PluginNames placed = pluginsPlacedBy(level);
    const auto changesPlacedType = [&](const TypeRule& rule) {
        return changesDefaults(rule) &&
               std::ranges::count(level.prefabs, rule.base, &Prefab::type) > 0;
    };
    const auto isReplacement = [&](const PluginPtr& plugin) {
        return (placed.contains(plugin->manifest.name) ||
                std::ranges::any_of(plugin->rules, changesPlacedType)) &&
               std::ranges::count(unmodded.loadOrder, plugin) == 0;
    };
    const auto isLeftOut = [&](const PluginStatus& entry) {
        return !entry.file->isShipped && !findPlugin(played.loadOrder, entry.name()) &&
               (placed.contains(entry.name()) || !modsOf(level, {entry.file}).empty());
    };
    return std::ranges::any_of(played.loadOrder, isReplacement) ||
           std::ranges::any_of(played.all, isLeftOut) ||
           std::ranges::any_of(played.switchedOff, isLeftOut);
}

// A plugin that has no singleton, and that the level does not place, is never called. Its changes
// still reach the types that others spawn.
bool mayPlayDifferently(const Connection& played, const LoadPlan& unmodded) {
    std::size_t inBoth = 0;
    for (std::size_t i = 0; i < played.plugins().size(); ++i) {
        if (std::ranges::count(unmodded.loadOrder, played.plugins()[i]) > 0) {
            ++inBoth;
        } else if (std::ranges::any_of(played.plugins()[i]->rules, changesDefaults) ||
                   std::ranges::count(played.declared().plugins[i].types,
                                      std::uint32_t{GRAFT_KIND_SINGLETON},
                                      &TypeSummary::kind) > 0) {
            return true;
        }
    }
    return inBoth != unmodded.loadOrder.size();
}

// A mod may have left the hero a power as a saved flag.
void dropFlagsOfOthers(Progress& progress, const LoadPlan& played, const LoadPlan& unmodded) {
    std::erase_if(progress.flags, [&](const SavedFlag& flag) {
        return findPlugin(played.loadOrder, flag.owner) &&
               !findPlugin(unmodded.loadOrder, flag.owner);
    });
}

template <class Is> const ObjectRecord* findRecord(const Snapshot& snapshot, const Is& isWanted) {
    for (const PoolState& pool : snapshot.pools) {
        if (const auto found = std::ranges::find_if(pool.objects, isWanted);
            found != pool.objects.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::multiset<std::tuple<std::string, float, float>> modifiersOn(const Snapshot& snapshot,
                                                                 graft_handle target) {
    std::multiset<std::tuple<std::string, float, float>> found;
    for (const ModifierRecord& modifier : snapshot.modifiers) {
        if (modifier.target == target) {
            found.emplace(modifier.stat, modifier.add, modifier.multiply);
        }
    }
    return found;
}

// Handles and ids depend on what else is in a world; stable ids do not.
bool hasSamePlay(const Snapshot& played, const Snapshot& unmodded) {
    if (played.levelState.tick != unmodded.levelState.tick ||
        played.levelState.finished != unmodded.levelState.finished) {
        return false;
    }
    const ObjectRecord* expected = findRecord(unmodded, [&](const ObjectRecord& record) {
        return record.handle == unmodded.camera.target;
    });
    if (expected == nullptr) {
        return true;
    }
    const ObjectRecord* hero = findRecord(played, [&](const ObjectRecord& record) {
        return record.identity.stableId == expected->identity.stableId;
    });
    return hero != nullptr && Rect{hero->position} == Rect{expected->position} &&
           Vec2{hero->velocity} == Vec2{expected->velocity} &&
           modifiersOn(played, hero->handle) == modifiersOn(unmodded, expected->handle);
}

} // namespace

void UnmoddedRun::begin(Supervisor& played, const LevelPtr& next, StartState from, bool differs) {
    level = next;
    start = std::move(from);
    pending.clear();
    lastSnapshot.clear();
    connection = 0;
    isNeeded = differs;
    isModded = false;
    checkPlugins(played);
}

bool UnmoddedRun::follow(Supervisor& played, std::span<const Input> inputs) {
    checkPlugins(played);
    pending.insert(pending.end(), inputs.begin(), inputs.end());
    if (isNeeded) {
        catchUp(played);
    }
    return !isModded;
}

bool UnmoddedRun::matches(Supervisor& played, const std::string& snapshot) {
    checkPlugins(played);
    if (!isNeeded) {
        start.emplace().snapshot = snapshot;
        pending.clear();
        return true;
    }
    catchUp(played);
    try {
        if (!isModded) {
            lastSnapshot = second->supervisor.query(requests::TakeSnapshot{}).bytes;
            isModded = !hasSamePlay(decodeSnapshot(snapshot), decodeSnapshot(lastSnapshot));
        }
    } catch (const std::runtime_error&) {
        isModded = true;
    }
    return !isModded;
}

// A new connection may follow a mod that was switched on, did its work and was switched off.
void UnmoddedRun::checkPlugins(Supervisor& played) {
    const std::uint64_t before = std::exchange(connection, played.connect().serial());
    if (connection == before) {
        return;
    }
    plugins = pluginSetWithoutMods(played.pluginSet(), level->level);
    const LoadPlan theirs = played.pluginSet().loadPlan();
    const LoadPlan ours = plugins.loadPlan();
    isModded = isModded || usesDifferentPlugins(level->level, theirs, ours);
    isNeeded = isNeeded || isModded || before != 0 || mayPlayDifferently(played.connect(), ours);
    hasNewPlugins = true;
    if (start) {
        dropFlagsOfOthers(start->progress, theirs, ours);
    }
}

void UnmoddedRun::catchUp(const Supervisor& played) {
    const std::vector<Input> inputs = std::exchange(pending, {});
    if (isModded) {
        return;
    }
    try {
        if (!second) {
            SupervisorOptions options = played.settings();
            options.link.inProcess = false;
            options.renders = options.wantsFrames = options.wantsHashes = false;
            second.emplace(options, plugins, observer, 0);
        } else if (hasNewPlugins && second->supervisor.pluginSet().loadPlan().loadOrder !=
                                        plugins.loadPlan().loadOrder) {
            second->supervisor.replacePlugins(plugins, 0);
        }
        hasNewPlugins = false;
        second->supervisor.setSettings(played.settingValues());
        if (start) {
            second->open(level, *start);
            start.reset();
        }
        second->advance(inputs);
    } catch (const std::runtime_error&) {
        // The level cannot be played without the mods.
        isModded = true;
        second.reset();
    }
}

} // namespace graft::host
