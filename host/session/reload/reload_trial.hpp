// Tries new plugin files in a world of their own, before they come near the game in play.
#pragma once

#include "session/observer.hpp"

namespace graft::host {

/// It shares nothing with the session that it came from, so it can run on another thread.
struct ReloadTrial {
    struct Rejection {
        PluginStatus broken;
        PluginPtr working; ///< the version that plays on in its place, if there is one
    };

    /// Fills in the findings.
    void run();
    /// `base` with what the folders hold, less what the trial rejected.
    [[nodiscard]] PluginSet appliedTo(const PluginSet& base) const;

    LinkOptions options;
    PluginSet before;
    std::vector<PluginPtr> found;
    Scenario scenario; ///< to the present tick, and through one more

    std::vector<Rejection> rejections{};
    std::vector<Incident> incidents{};
    std::vector<Printed> printed{}; ///< what the new files printed as they loaded
};

} // namespace graft::host
