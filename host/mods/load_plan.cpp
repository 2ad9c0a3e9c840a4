#include "mods/load_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace graft::host {
namespace {

class Resolver {
public:
    explicit Resolver(std::map<std::string, PluginStatus>& winners) : plugins(winners) {}

    // Settles whether a plugin's required dependencies let it load.
    void check(PluginStatus& plugin) {
        if (const auto start = std::find(path.begin(), path.end(), &plugin); start != path.end()) {
            refuseCycle({start, path.end()});
            return;
        }
        if (!checked.insert(&plugin).second) {
            return;
        }
        path.push_back(&plugin);
        for (const Dependency& dependency : plugin.file->manifest.dependencies) {
            if (plugin.status == LoadState::loaded) {
                checkDependency(plugin, dependency);
            }
        }
        path.pop_back();
        if (plugin.status == LoadState::refused) {
            refused.push_back(&plugin);
        }
    }

    /// Each comes after those whose refusal caused its own.
    [[nodiscard]] const std::vector<const PluginStatus*>& refusals() const { return refused; }

    // An optional dependency that would close a cycle gives up its place in the order.
    void place(const PluginStatus& plugin, std::vector<PluginPtr>& order) {
        if (plugin.status != LoadState::loaded || !entered.insert(&plugin).second) {
            return;
        }
        waiting.insert(&plugin);
        for (const Dependency& dependency : plugin.file->manifest.dependencies) {
            const auto other = plugins.find(dependency.name);
            std::set<const PluginStatus*> seen;
            if (other != plugins.end() &&
                !(dependency.isOptional && needsWaiting(other->second, seen))) {
                place(other->second, order);
            }
        }
        waiting.erase(&plugin);
        order.push_back(plugin.file);
    }

private:
    bool needsWaiting(const PluginStatus& plugin, std::set<const PluginStatus*>& seen) const {
        const auto& dependencies = plugin.file->manifest.dependencies;
        return waiting.contains(&plugin) ||
               (plugin.status == LoadState::loaded && seen.insert(&plugin).second &&
                std::any_of(dependencies.begin(), dependencies.end(), [&](const Dependency& other) {
                    return !other.isOptional && needsWaiting(plugins.at(other.name), seen);
                }));
    }

    static void refuseCycle(const std::vector<PluginStatus*>& cycle) {
        std::string reason = "its dependencies form a cycle: ";
        for (const PluginStatus* member : cycle) {
            reason += member->name() + " -> ";
        }
        for (PluginStatus* member : cycle) {
            *member = {member->file, LoadState::refused, reason + cycle.front()->name()};
        }
    }

    void checkDependency(PluginStatus& plugin, const Dependency& dependency) {
        const auto stop = [&](LoadState status, const std::string& cause) {
            if (plugin.status == LoadState::loaded) {
                plugin = {plugin.file, status,
                          fmt::format("it needs '{}'{}", dependency.name, cause)};
            }
        };
        const auto found = plugins.find(dependency.name);
        if (found == plugins.end()) {
            if (!dependency.isOptional) {
                stop(LoadState::refused, ", which is missing or was refused");
            }
            return;
        }
        PluginStatus& other = found->second;
        const std::string& version = other.file->manifest.version;
        if (!dependency.leastVersion.empty() &&
            versionNumbers(version) < versionNumbers(dependency.leastVersion)) {
            stop(LoadState::refused, fmt::format(" {} or later, but {} is installed",
                                                 dependency.leastVersion, version));
        } else if (!dependency.isOptional) {
            check(other);
            if (other.status != LoadState::loaded) {
                stop(other.status, fmt::format(", which is {}", nameOf(other.status)));
            }
        }
    }

    std::map<std::string, PluginStatus>& plugins;
    std::vector<PluginStatus*> path;
    std::vector<const PluginStatus*> refused;
    std::set<const PluginStatus*> checked;
    std::set<const PluginStatus*> entered;
    std::set<const PluginStatus*> waiting;
};

std::string replacementReason(const PluginFile& winner) {
    return fmt::format("version {} in {} takes its place", winner.manifest.version,
                       winner.path.filename().string());
}

} // namespace

std::string_view nameOf(LoadState status) {
    constexpr std::array names{"loaded", "refused", "quarantined", "switched off", "not loaded"};
    return names.at(static_cast<std::size_t>(status));
}

LoadPlan makeLoadPlan(const std::vector<PluginStatus>& found) {
    LoadPlan loadPlan;
    std::map<std::string, PluginStatus> winners;
    std::set<std::string> contested;
    for (const PluginStatus& plugin : found) {
        if (plugin.status == LoadState::refused || plugin.status == LoadState::ignored) {
            (plugin.status == LoadState::refused ? loadPlan.all : loadPlan.ignored)
                .push_back(plugin);
            continue;
        }
        if (const auto earlier = winners.find(plugin.name());
            earlier != winners.end() && plugin.status != LoadState::switchedOff) {
            contested.insert(plugin.name());
            loadPlan.replaced.push_back(fmt::format("plugin '{}': {} replaces {}", plugin.name(),
                                                    plugin.file->path.string(),
                                                    earlier->second.file->path.string()));
            if (const PluginPtr& loser = earlier->second.file; !loser->isShipped) {
                loadPlan.ignored.push_back({loser, LoadState::ignored, {}});
            }
        }
        winners[plugin.name()] = plugin;
    }
    for (PluginStatus& loser : loadPlan.ignored) {
        if (!loser.file->isIgnored) {
            loser.reason = replacementReason(*winners.at(loser.name()).file);
        }
    }
    Resolver resolver{winners};
    for (auto& [name, plugin] : winners) {
        resolver.check(plugin);
    }
    // A winner that its dependencies refuse gives way to the one that it would have replaced.
    for (const PluginStatus* loser : resolver.refusals()) {
        if (contested.contains(loser->name())) {
            std::vector<PluginStatus> again = found;
            std::replace_if(
                again.begin(), again.end(),
                [&](const PluginStatus& plugin) { return plugin.file == loser->file; }, *loser);
            return makeLoadPlan(again);
        }
    }
    for (const auto& [name, plugin] : winners) {
        resolver.place(plugin, loadPlan.loadOrder);
        (plugin.status == LoadState::switchedOff ? loadPlan.switchedOff : loadPlan.all)
            .push_back(plugin);
    }
    std::stable_sort(
        loadPlan.all.begin(), loadPlan.all.end(),
        [](const PluginStatus& a, const PluginStatus& b) { return a.name() < b.name(); });
    return loadPlan;
}

} // namespace graft::host
