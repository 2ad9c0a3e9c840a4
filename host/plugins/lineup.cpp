#include "plugins/lineup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace graft::host {
namespace {

class Resolver {
public:
    explicit Resolver(std::map<std::string, Standing>& winners) : plugins(winners) {}

    // Settles whether a plugin's required dependencies let it load.
    void check(Standing& plugin) {
        if (const auto start = std::find(path.begin(), path.end(), &plugin); start != path.end()) {
            refuseCycle({start, path.end()});
            return;
        }
        if (!checked.insert(&plugin).second) {
            return;
        }
        path.push_back(&plugin);
        for (const Dependency& dependency : plugin.file->manifest.dependencies) {
            if (plugin.status == Status::loaded) {
                checkDependency(plugin, dependency);
            }
        }
        path.pop_back();
        if (plugin.status == Status::refused) {
            refused.push_back(&plugin);
        }
    }

    /// Each comes after those whose refusal caused its own.
    [[nodiscard]] const std::vector<const Standing*>& refusals() const { return refused; }

    // An optional dependency that would close a cycle gives up its place in the order.
    void place(const Standing& plugin, std::vector<PluginPtr>& order) {
        if (plugin.status != Status::loaded || !entered.insert(&plugin).second) {
            return;
        }
        waiting.insert(&plugin);
        for (const Dependency& dependency : plugin.file->manifest.dependencies) {
            const auto other = plugins.find(dependency.name);
            std::set<const Standing*> seen;
            if (other != plugins.end() &&
                !(dependency.isOptional && needsWaiting(other->second, seen))) {
                place(other->second, order);
            }
        }
        waiting.erase(&plugin);
        order.push_back(plugin.file);
    }

private:
    bool needsWaiting(const Standing& plugin, std::set<const Standing*>& seen) const {
        const auto& dependencies = plugin.file->manifest.dependencies;
        return waiting.contains(&plugin) ||
               (plugin.status == Status::loaded && seen.insert(&plugin).second &&
                std::any_of(dependencies.begin(), dependencies.end(), [&](const Dependency& other) {
                    return !other.isOptional && needsWaiting(plugins.at(other.name), seen);
                }));
    }

    static void refuseCycle(const std::vector<Standing*>& cycle) {
        std::string reason = "its dependencies form a cycle: ";
        for (const Standing* member : cycle) {
            reason += member->name() + " -> ";
        }
        for (Standing* member : cycle) {
            *member = {member->file, Status::refused, reason + cycle.front()->name()};
        }
    }

    void checkDependency(Standing& plugin, const Dependency& dependency) {
        const auto stop = [&](Status status, const std::string& cause) {
            if (plugin.status == Status::loaded) {
                plugin = {plugin.file, status,
                          fmt::format("it needs '{}'{}", dependency.name, cause)};
            }
        };
        const auto found = plugins.find(dependency.name);
        if (found == plugins.end()) {
            if (!dependency.isOptional) {
                stop(Status::refused, ", which is missing or was refused");
            }
            return;
        }
        Standing& other = found->second;
        const std::string& version = other.file->manifest.version;
        if (!dependency.leastVersion.empty() &&
            versionNumbers(version) < versionNumbers(dependency.leastVersion)) {
            stop(Status::refused, fmt::format(" {} or later, but {} is installed",
                                              dependency.leastVersion, version));
        } else if (!dependency.isOptional) {
            check(other);
            if (other.status != Status::loaded) {
                stop(other.status, fmt::format(", which is {}", nameOf(other.status)));
            }
        }
    }

    std::map<std::string, Standing>& plugins;
    std::vector<Standing*> path;
    std::vector<const Standing*> refused;
    std::set<const Standing*> checked;
    std::set<const Standing*> entered;
    std::set<const Standing*> waiting;
};

std::string replacementReason(const PluginFile& winner) {
    return fmt::format("version {} in {} takes its place", winner.manifest.version,
                       winner.path.filename().string());
}

} // namespace

std::string_view nameOf(Status status) {
    constexpr std::array names{"loaded", "refused", "quarantined", "switched off", "not loaded"};
    return names.at(static_cast<std::size_t>(status));
}

Lineup makeLineup(const std::vector<Standing>& found) {
    Lineup lineup;
    std::map<std::string, Standing> winners;
    std::set<std::string> contested;
    for (const Standing& plugin : found) {
        if (plugin.status == Status::refused || plugin.status == Status::ignored) {
            (plugin.status == Status::refused ? lineup.all : lineup.ignored).push_back(plugin);
            continue;
        }
        if (const auto earlier = winners.find(plugin.name());
            earlier != winners.end() && plugin.status != Status::switchedOff) {
            contested.insert(plugin.name());
            lineup.replaced.push_back(fmt::format("plugin '{}': {} replaces {}", plugin.name(),
                                                  plugin.file->path.string(),
                                                  earlier->second.file->path.string()));
            if (const PluginPtr& loser = earlier->second.file; !loser->isShipped) {
                lineup.ignored.push_back({loser, Status::ignored, {}});
            }
        }
        winners[plugin.name()] = plugin;
    }
    for (Standing& loser : lineup.ignored) {
        if (!loser.file->isIgnored) {
            loser.reason = replacementReason(*winners.at(loser.name()).file);
        }
    }
    Resolver resolver{winners};
    for (auto& [name, plugin] : winners) {
        resolver.check(plugin);
    }
    // A winner that its dependencies refuse gives way to the one that it would have replaced.
    for (const Standing* loser : resolver.refusals()) {
        if (contested.contains(loser->name())) {
            std::vector<Standing> again = found;
            std::replace_if(
                again.begin(), again.end(),
                [&](const Standing& plugin) { return plugin.file == loser->file; }, *loser);
            return makeLineup(again);
        }
    }
    for (const auto& [name, plugin] : winners) {
        resolver.place(plugin, lineup.loadOrder);
        (plugin.status == Status::switchedOff ? lineup.switchedOff : lineup.all).push_back(plugin);
    }
    std::stable_sort(lineup.all.begin(), lineup.all.end(),
                     [](const Standing& a, const Standing& b) { return a.name() < b.name(); });
    return lineup;
}

} // namespace graft::host
