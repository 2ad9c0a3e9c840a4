// Finds the mod that makes the game crawl. It goes by the clock, so it only names, and changes
// nothing in the world.
#pragma once

#include "session/culprit.hpp"

#include <algorithm>
#include <chrono>

namespace graft::host {

class SpeedWatch {
public:
    using Duration = std::chrono::steady_clock::duration;

    /// The next tick is to be run alone, with `Wants::busiest`.
    [[nodiscard]] bool wantsProfile() const { return slowFor >= patience; }

    /// After each run of ticks. Gives the mod, when one has just been found.
    std::string note(const RunReply& reply, Duration taken, Duration slowTick,
                     const Roster& roster) {
        const bool wasProfiled = wantsProfile();
        if (taken < slowTick * reply.ticksRun) {
            *this = {};
            return {};
        }
        if (!wasProfiled) {
            slowFor += taken;
            return {};
        }
        slowFor = {};
        patience = std::chrono::seconds{20}; // since profiling slows it further
        const auto found = std::ranges::find_if(
            reply.busiest, [&](const std::string& name) { return isMod(roster, name); });
        return slowMod = found != reply.busiest.end() ? *found : "";
    }

    /// The plugin that a wait is owed to. The one that is running may be doing a mod's work.
    [[nodiscard]] std::string causeOfWait(const std::string& running, const Roster& roster) const {
        return slowMod.empty() || !isMod(roster, slowMod) ? running : slowMod;
    }

private:
    static bool isMod(const Roster& roster, const std::string& name) {
        const PluginPtr plugin = loadedPlugin(roster, name);
        return plugin && !plugin->isShipped;
    }

    Duration slowFor{};
    Duration patience = std::chrono::seconds{1};
    std::string slowMod;
};

} // namespace graft::host
