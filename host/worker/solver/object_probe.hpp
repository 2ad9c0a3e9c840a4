// Learns what a level's objects and tiles do, by putting the player on each for a moment. What it
// learns only steers the search: a route is always played from the start.
#pragma once

#include "worker/solver/search_world.hpp"

#include <set>

namespace graft::host::searching {

struct Landmark {
    std::vector<GridCell> cells;
    std::uint64_t flag = 0; ///< that a touch changes; 0 for the finish
    double value = 0;       ///< that the flag then has
};

struct ObjectProbe {
    /// The first is the finish or, if no touch finishes the level, the furthest object.
    std::vector<Landmark> landmarks;
    std::set<std::uint64_t> gemFlags{}; ///< flags that come with a gem, and so open no way
    std::vector<bool> isHazard{};       ///< by kind of tile
};

/// It leaves the world at `start`.
[[nodiscard]] ObjectProbe probeObjects(SearchWorld& searchWorld, const SavedWorld& start);

} // namespace graft::host::searching
