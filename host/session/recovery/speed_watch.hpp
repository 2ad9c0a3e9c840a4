// Finds the mod that makes the game crawl. It goes by the clock, so it only names, and changes
// nothing in the world.
#pragma once

#include "session/recovery/culprit.hpp"

#include <algorithm>
#include <chrono>

namespace graft::host {

class SpeedWatch {
public:
    using Duration = std::chrono::steady_clock::duration;

    /// The next tick is to be run alone, with a Profile request.
    [[nodiscard]] bool wantsProfile() const { return slowFor >= patience; }

    /// After each run of ticks. Gives the mod, when one has just been found.
    std::string note(const std::vector<std::string>& busiest, bool wereSlow, Duration taken,
                     const PluginSet& pluginSet) {
        const bool wasProfiled = wantsProfile();
        if (!wereSlow) {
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
            busiest, [&](const std::string& name) { return isMod(pluginSet, name); });
        return slowMod = found != busiest.end() ? *found : "";
    }

    /// The plugin that a wait is owed to. The one that is running may be doing a mod's work.
    [[nodiscard]] std::string causeOfWait(const std::string& running,
                                          const PluginSet& pluginSet) const {
        return slowMod.empty() || !isMod(pluginSet, slowMod) ? running : slowMod;
    }

private:
    static bool isMod(const PluginSet& pluginSet, const std::string& name) {
        const PluginPtr plugin = loadedPlugin(pluginSet, name);
        return plugin && !plugin->isShipped;
    }

    Duration slowFor{};
    Duration patience = std::chrono::seconds{1};
    std::string slowMod;
};

} // namespace graft::host
