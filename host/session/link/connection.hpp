// A world with its plugins loaded, and what the shell knows of it.
#pragma once

#include "levels/level_file.hpp"
#include "model/protocol.hpp"
#include "mods/plugin_set.hpp"
#include "session/link/link.hpp"

#include <atomic>

namespace graft::host {

/// A state to start from, and the ticks that follow it.
struct Route {
    StartState start{};
    std::vector<Input> inputs{};
};

/// All that it takes to bring a new world to some state.
struct Scenario {
    LevelPtr level{}; ///< with none, the plugins are only loaded
    Route route{};
    RequestList then{};                       ///< for the state that the route leads to
    bool renders = false;                     ///< after each tick of the route
    bool discardsOffspring = false;           ///< see requests::Start
    std::optional<std::uint64_t> savedTick{}; ///< likewise
    std::uint32_t savesEvery = 0;             ///< see requests::Advance
};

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
    /// Of all the plugins.
    [[nodiscard]] std::vector<ActionInfo> actions() const;
    /// Of one plugin; blank if it is not loaded.
    [[nodiscard]] PluginSummary summaryOf(const PluginPtr& plugin) const;
    [[nodiscard]] std::vector<TypeSummary> typesOf(const PluginPtr& plugin) const;
    [[nodiscard]] const std::vector<ImageRequest>& images() const { return imageRequests; }
    /// The last that it was given; null if there is none.
    [[nodiscard]] const LevelPtr& level() const { return levelSent; }
    /// Differs between any two connections.
    [[nodiscard]] std::uint64_t serial() const { return number; }
    [[nodiscard]] std::vector<Printed> takePrinted() { return link->takePrinted(); }

    /// What this world has been through since it began, unless that is too long to keep. Unlike a
    /// keyframe it brings back what plugins did not describe: their statics and their heap.
    [[nodiscard]] const std::optional<Route>& history() const { return played; }

private:
    bool tryLoad(PluginSet& pluginSet, const LinkOptions& options);
    void remember(const RequestList& list, Reply& reply);

    static inline std::atomic<std::uint64_t> lastSerial = 0;
    std::uint64_t number = ++lastSerial;
    std::vector<PluginPtr> loadOrder;
    std::vector<std::string> quarantined;
    std::unique_ptr<Link> link;
    LoadReply loaded;
    LevelPtr levelSent;
    std::vector<ImageRequest> imageRequests;
    std::optional<Route> played;
    bool hasGoneBack = false; ///< in place, so that the history begins again at the next snapshot
};

} // namespace graft::host
