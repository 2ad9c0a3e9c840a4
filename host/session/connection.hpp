// A world with its plugins loaded, and what the shell knows of it.
#pragma once

#include "link/link.hpp"
#include "plugins/roster.hpp"
#include "session/level_file.hpp"

namespace graft::host {

/// All that it takes to bring a new world to some state. With no level, that is just loading.
struct Scenario {
    LevelPtr level;
    RunRequest request;
};

class Connection {
public:
    /// Loads the roster's lineup, and marks in it the plugins that are refused. Throws a Fault.
    Connection(Roster& roster, const LinkOptions& options);

    /// Throws a Fault, after which the connection is of no more use.
    RunReply run(const Scenario& scenario);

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
    [[nodiscard]] const std::optional<Scenario>& life() const { return lived; }

private:
    bool tryLoad(Roster& roster, const LinkOptions& options);
    void remember(const Scenario& scenario, const RunReply& reply);

    std::uint64_t number;
    std::vector<PluginPtr> loadOrder;
    std::vector<std::string> quarantined;
    std::unique_ptr<Link> link;
    LoadReply loaded;
    LevelPtr levelSent;
    std::vector<ImageRequest> imageRequests;
    std::optional<Scenario> lived;
};

} // namespace graft::host
