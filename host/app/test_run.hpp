// A level that is played from the editor: nothing is saved, and the way through it is noted.
#pragma once

#include "session/session.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

/// For the session's thread, until that has done its tasks.
class TestRun {
public:
    explicit TestRun(LevelPtr tried) : level(std::move(tried)) {}

    /// It keeps the cause in `error` if the level cannot begin.
    void begin(Session& session);
    /// As `Session::advance`. It does nothing once the run is over.
    void advance(Session& session, std::vector<Input> batch);

    LevelPtr level;
    std::string error;
    /// One for each tick, without those that were rewound. A script can say all that is in them.
    std::vector<Input> inputs;
    std::vector<Vec2> trail; ///< the player's middle, after each of those
    bool isFinished = false;
    bool isAided = false; ///< by invincibility or the inspector
    std::atomic<bool> isOver = false;
};

} // namespace graft::host
