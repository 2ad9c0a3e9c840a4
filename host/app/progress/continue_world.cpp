#include "app/progress/continue_world.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "levels/level_owner.hpp"
#include "media/text/translations.hpp"
#include "saves/key_migration.hpp"
#include "session/recovery/culprit.hpp"
#include "world/snapshot/snapshot.hpp"

#include <fmt/format.h>
#include <map>

namespace graft::host {
namespace {

void eraseSavedFlags(Snapshot& snapshot) {
    std::erase_if(snapshot.flags,
                  [](const FlagRecord& flag) { return flag.scope == GRAFT_SCOPE_SAVE; });
}

// As for a reload, a build must also get through one tick. Throws a Fault or wire::Malformed.
Reply beginAndTick(PluginSet pluginSet, const LinkOptions& options, const Scenario& scenario) {
    Connection world{pluginSet, options};
    Reply begun = world.play(scenario);
    wire::Reader::require(begun.error.empty());
    world.run({requests::Advance{std::vector<Input>(1), true}});
    return begun;
}

bool failsFromLevelStart(const PluginSet& pluginSet, const LinkOptions& options,
                         const LevelPtr& level, const Progress& progress) {
    Scenario fresh{level};
    fresh.route.start.progress = progress;
    try {
        beginAndTick(pluginSet, options, fresh);
        return false;
    } catch (const Fault&) {
        return true;
    }
}

std::string restoreFailureOf(const PluginPtr& plugin, const ContinuePoint& point) {
    if (!plugin) {
        return tr("The plugins cannot go on from the saved position.");
    }
    const std::string& name = plugin->manifest.name;
    const auto then = point.pluginHashes.find(name);
    return then != point.pluginHashes.end() && then->second != plugin->hash
               ? tr("The plugin '{name}' has changed since you played.", {{"name", name}})
               : tr("The plugin '{name}' cannot go on from the saved position.", {{"name", name}});
}

void warnOfAbsentPlugins(Reply& reply, const ContinuePoint& point, const PluginSet& pluginSet) {
    std::set<std::string> warned;
    const requests::Start::Result started = reply.take<requests::Start>();
    for (const std::string& type : started.missingTypes) {
        const std::string name = type.substr(0, type.find('.'));
        if (point.pluginHashes.contains(name) && !loadedPlugin(pluginSet, name) &&
            warned.insert(name).second) {
            reply.warnings.push_back(fmt::format(
                "plugin '{}' is no longer loaded, so its objects wait as placeholders", name));
        }
    }
}

// Those of `before` that `now` lacks, or has with another value.
template <class Named>
std::vector<Named> changedSince(const std::vector<Named>& before, const std::vector<Named>& now) {
    std::map<std::string_view, const Named*> byName;
    for (const Named& item : now) {
        byName[item.name] = &item;
    }
    std::vector<Named> changed;
    std::ranges::copy_if(before, std::back_inserter(changed), [&](const Named& item) {
        const auto found = byName.find(item.name);
        return found == byName.end() || found->second->value != item.value;
    });
    return changed;
}

} // namespace

std::string stateAtStartOf(const Supervisor& world) {
    const Progress& now = world.progress();
    const Progress restarted = world.progressFor(*world.level());
    Progress atStart{changedSince(restarted.flags, now.flags),
                     changedSince(restarted.fields, now.fields)};
    std::set<std::string> known;
    for (const SavedFlag& flag : restarted.flags) {
        known.insert(flag.name);
    }
    for (const SavedFlag& flag : now.flags) {
        if (!known.contains(flag.name)) {
            atStart.flags.push_back({flag.name, 0});
        }
    }
    std::string bytes = atStart == Progress{} ? "" : wire::encode(atStart);
    return bytes.size() <= ContinuePoint::largestSnapshot ? bytes : "";
}

Progress progressToStart(const SaveData& save, const LevelFile& level) {
    const std::optional<ContinuePoint>& point = save.continuePoint;
    if (!point || point->stateAtStart.empty() ||
        originalOf(point->level) != originalOf(level.location)) {
        return save.progress;
    }
    try {
        return reverted(save.progress, wire::decode<Progress>(point->stateAtStart));
    } catch (const wire::Malformed&) {
        return save.progress;
    }
}

std::string snapshotToStore(std::string snapshot) {
    if (snapshot.size() <= mebibyte) {
        return snapshot;
    }
    try {
        Snapshot decoded = decodeSnapshot(snapshot);
        eraseSavedFlags(decoded);
        decoded.savedFields.clear();
        return wire::encode(decoded);
    } catch (const wire::Malformed&) {
        return snapshot; // Continue says that it is damaged
    }
}

std::string snapshotToRestore(const std::string& stored, const Level& level,
                              const Progress& progress) {
    Snapshot snapshot = decodeSnapshot(stored);
    eraseSavedFlags(snapshot);
    const std::string prefix = level.keyPrefix.value_or("");
    for (FlagRecord& flag : snapshot.flags) {
        flag.name = withKeyPrefix(flag.name, prefix, level.key);
    }
    for (PoolState& pool : snapshot.pools) {
        for (std::string& name : pool.names) {
            name = withKeyPrefix(name, prefix, level.key);
        }
    }
    for (const SavedFlag& flag : progress.flags) {
        snapshot.flags.push_back({flag.name, flag.value, GRAFT_SCOPE_SAVE});
    }
    return wire::encode(snapshot);
}

Restoration tryRestoring(const Supervisor& world, const LevelPtr& level, const ContinuePoint& point,
                         const Progress& progress) {
    if (point.levelHash != level->hash || point.level != level->location) {
        return {tr("The level has changed since you played it.")};
    }
    const LinkOptions& options = world.settings().link;
    PluginSet pluginSet = world.pluginSet();
    try {
        wire::Reader::require(contentHash(point.snapshot) == point.snapshotHash);
        Scenario scenario{level, {}, {requests::SetProgress{progress}, requests::TakeSnapshot{}}};
        scenario.route.start.snapshot = snapshotToRestore(point.snapshot, level->level, progress);
        while (true) {
            try {
                Reply reply = beginAndTick(pluginSet, options, scenario);
                warnOfAbsentPlugins(reply, point, world.pluginSet());
                return {{}, reply.take<requests::TakeSnapshot>().bytes, std::move(reply.warnings)};
            } catch (const Fault& fault) {
                const PluginPtr failed = loadedPlugin(pluginSet, fault.plugin);
                if (!failed || !failsFromLevelStart(pluginSet, options, level, progress)) {
                    return {restoreFailureOf(failed, point)};
                }
                // The checkpoint would be no better. Play meets this fault like any other.
                pluginSet.mark(failed, LoadState::quarantined, {});
            }
        }
    } catch (const wire::Malformed&) {
        return {tr("The saved position is damaged, or is from another version of the game.")};
    }
}

} // namespace graft::host
