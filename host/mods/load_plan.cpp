#include "mods/load_plan.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace graft::host {
namespace {

class Resolver {
public:
    Resolver(std::map<std::string, PluginStatus>& winners, const std::vector<PluginStatus>& losers)
        : plugins(winners) {
        for (const PluginStatus& loser : losers) {
            refusedNames.insert(loser.name());
        }
    }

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

    [[nodiscard]] std::string nearestTo(const Dependency& missing,
                                        const PluginStatus& asker) const {
        if (missing.source.empty() || refusedNames.contains(missing.name)) {
            return {};
        }
        std::vector<std::string> names;
        for (const auto& [name, plugin] : plugins) {
            if (&plugin != &asker) {
                names.push_back(name);
            }
        }
        return suggestion(missing.name, names);
    }

    void checkDependency(PluginStatus& plugin, const Dependency& dependency) {
        const auto stop = [&](LoadState status, const std::string& cause) {
            if (plugin.status == LoadState::loaded) {
                const bool isMistake = status == LoadState::refused && !dependency.source.empty();
                plugin = {plugin.file, status,
                          fmt::format("{}it needs '{}'{}",
                                      isMistake ? printable(dependency.source) + ": " : "",
                                      dependency.name, cause)};
            }
        };
        const auto found = plugins.find(dependency.name);
        if (found == plugins.end()) {
            if (!dependency.isOptional) {
                stop(LoadState::refused,
                     ", which is missing or was refused" + nearestTo(dependency, plugin));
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
    std::set<std::string> refusedNames;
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

using PluginsByName = std::map<std::string, PluginStatus>;

// Null unless both would load.
const PluginStatus* rivalOf(const PluginStatus& plugin, const PluginsByName& plugins) {
    for (const Incompatibility& other : plugin.file->manifest.incompatibilities) {
        const auto found = plugins.find(other.name);
        if (plugin.status == LoadState::loaded && found != plugins.end() &&
            &found->second != &plugin && found->second.status == LoadState::loaded &&
            (other.belowVersion.empty() || versionNumbers(found->second.file->manifest.version) <
                                               versionNumbers(other.belowVersion))) {
            return &found->second;
        }
    }
    return nullptr;
}

// The one that says so stays out, so that no mod can turn another out. It waits its turn if its
// rival may have to go as well.
std::optional<PluginStatus> nextIncompatible(const PluginsByName& plugins) {
    std::optional<PluginStatus> next;
    for (const auto& [name, plugin] : plugins) {
        if (const PluginStatus* rival = rivalOf(plugin, plugins)) {
            next = {plugin.file, LoadState::refused,
                    fmt::format("it is incompatible with '{}' {}; switch off or remove one of them",
                                rival->name(), rival->file->manifest.version)};
            if (rivalOf(*rival, plugins) == nullptr) {
                break;
            }
        }
    }
    return next;
}

// A mod with no code would take all of a plugin's types away with it.
std::vector<PluginStatus> withoutUsurpers(std::vector<PluginStatus> found) {
    std::map<std::string, PluginPtr> withCode;
    for (const PluginStatus& plugin : found) {
        if (plugin.file->hasLibrary && plugin.file->problem.empty()) {
            withCode[plugin.name()] = plugin.file;
        }
    }
    for (PluginStatus& plugin : found) {
        const auto other = withCode.find(plugin.name());
        if (!plugin.file->hasLibrary && plugin.file->problem.empty() && other != withCode.end()) {
            plugin = {plugin.file, LoadState::refused,
                      fmt::format("the plugin {} has the same name; rename this mod, and name the "
                                  "plugin's types under [change] to change them",
                                  other->second->path.filename().string())};
        }
    }
    return found;
}

LoadPlan loadPlanWith(std::vector<PluginStatus> found, const PluginStatus& refused) {
    std::ranges::replace(found, refused.file, refused, &PluginStatus::file);
    return makeLoadPlan(found);
}

void explainReplacements(std::vector<PluginStatus>& ignored,
                         const std::map<std::string, PluginStatus>& winners) {
    for (PluginStatus& loser : ignored) {
        if (!loser.file->isIgnored) {
            loser.reason = replacementReason(*winners.at(loser.name()).file);
        }
    }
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
    for (const PluginStatus& plugin : withoutUsurpers(found)) {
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
    explainReplacements(loadPlan.ignored, winners);
    Resolver resolver{winners, loadPlan.all};
    for (auto& [name, plugin] : winners) {
        resolver.check(plugin);
    }
    // A winner that its dependencies refuse gives way to the one that it would have replaced.
    for (const PluginStatus* loser : resolver.refusals()) {
        if (contested.contains(loser->name())) {
            return loadPlanWith(found, *loser);
        }
    }
    if (const std::optional<PluginStatus> incompatible = nextIncompatible(winners)) {
        return loadPlanWith(found, *incompatible);
    }
    // Those with code go first, so that adding a mod with none never changes their order.
    for (const auto& [name, plugin] : winners) {
        if (plugin.file->hasLibrary) {
            resolver.place(plugin, loadPlan.loadOrder);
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
