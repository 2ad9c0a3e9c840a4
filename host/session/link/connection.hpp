// A world with its plugins loaded, and what the shell knows of it.
#pragma once

#include "mods/plugin_set.hpp"
#include "session/link/link.hpp"
#include "session/link/scenario.hpp"

namespace graft::host {

class Connection {
public:
    /// Loads the plugin set's load plan, and marks in it the plugins that are refused. Throws a
    /// Fault.
    Connection(PluginSet& pluginSet, const LinkOptions& options);

    // Each throws a Fault, after which the connection is of no more use.
    /// Starts a new world.
    Reply play(Scenario scenario);
    /// Goes on with the world that was last started.
    Reply run(const RequestList& list);

    [[nodiscard]] const std::vector<PluginPtr>& plugins() const { return loadOrder; }
    /// Its `plugins` are in the order of `plugins()`.
    [[nodiscard]] const LoadReply& declared() const { return loaded; }
    [[nodiscard]] const std::vector<ImageRequest>& images() const { return imageRequests; }
    /// The last that it was given; null if there is none.
    [[nodiscard]] const LevelPtr& level() const { return levelSent; }
    /// Differs between any two connections.
    [[nodiscard]] std::uint64_t serial() const { return number; }
    [[nodiscard]] std::vector<Printed> takePrinted() { return link->takePrinted(); }

    /// What this world has been through since it began, unless that is too long to keep. Unlike a
    /// keyframe it brings back what plugins did not describe: their statics and their heap.
    [[nodiscard]] const std::optional<Route>& life() const { return lived; }

private:
    bool tryLoad(PluginSet& pluginSet, const LinkOptions& options);
    void remember(const RequestList& list, Reply& reply);

    std::uint64_t number;
    std::vector<PluginPtr> loadOrder;
    std::vector<std::string> quarantined;
    std::unique_ptr<Link> link;
    LoadReply loaded;
    LevelPtr levelSent;
    std::vector<ImageRequest> imageRequests;
    std::optional<Route> lived;
};

} // namespace graft::host
