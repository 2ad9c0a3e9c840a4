// The level that a Supervisor keeps going, with its past and its present.
#pragma once

#include "session/history/timeline.hpp"
#include "session/link/link.hpp"
#include "session/reported_state.hpp"

namespace graft::host {

struct SupervisorOptions {
    LinkOptions link;
    bool keepsHistory = false; ///< for rewinding
    bool renders = true;       ///< after every tick
    bool wantsFrames = false;
    bool wantsHashes = false; ///< after every tick
};

struct LevelInPlay {
    explicit LevelInPlay(SupervisorOptions settings)
        : options(std::move(settings)), timeline(options.keepsHistory) {}

    /// Drawn as the level is in play, so that a fault in `render` comes again.
    [[nodiscard]] Scenario scenarioOf(Route route) const {
        return {file, std::move(route), drawing(), options.renders};
    }

    [[nodiscard]] RequestList drawing() const {
        return options.wantsFrames ? RequestList{requests::Draw{}} : RequestList{};
    }

    SupervisorOptions options;
    LevelPtr file;    ///< null if no level is in play
    StartState start; ///< with no snapshot
    Timeline timeline;
    ReportedState reported;
};

} // namespace graft::host
