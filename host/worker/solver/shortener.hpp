// Takes detours, waits and idle presses out of a route that wins.
#pragma once

#include "worker/solver/search_world.hpp"

namespace graft::host::searching {

class Shortener {
public:
    Shortener(SearchWorld& searched, SavedWorld start, ButtonRoute winning);

    /// Tries one change. False once there is none left to try.
    bool advance();
    /// It always wins.
    [[nodiscard]] const ButtonRoute& route() const { return best; }

private:
    static constexpr std::size_t savePointEvery = 32;

    void retrace(std::size_t from);
    void goTo(std::size_t tick);
    /// Keeps `changed` if it wins. It matches the route up to `from`, and has the same ending.
    bool attempt(ButtonRoute changed, std::size_t from);
    /// The later ticks at which the player is as it is at `from`, latest first.
    [[nodiscard]] std::vector<std::size_t> returnsTo(std::size_t from) const;

    SearchWorld& searchWorld;
    ButtonRoute best;
    std::vector<PlayerMotion> trail; ///< before each tick
    std::vector<SavedWorld> savePoints;
    double deaths = 0;
    std::size_t cursor = 0;
    Buttons nextToDrop = buttons::up;
    std::uint64_t lastTick; ///< of the search world's, at which it gives up
};

} // namespace graft::host::searching
