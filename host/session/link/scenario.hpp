// All that it takes to bring a new world to some state.
#pragma once

#include "levels/level_file.hpp"
#include "model/protocol.hpp"

namespace graft::host {

/// A state to start from, and the ticks that follow it.
struct Route {
    StartState start{};
    std::vector<Input> inputs{};
};

struct Scenario {
    LevelPtr level{}; ///< with none, the plugins are only loaded
    Route route{};
    RequestList then{};             ///< for the state that the route leads to
    bool renders = false;           ///< after each tick of the route
    bool discardsOffspring = false; ///< see requests::Start
};

} // namespace graft::host
