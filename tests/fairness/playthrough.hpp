// A level and its solution, in a world that can be taken back to any tick of it.
#pragma once

#include "worker/solver/search_world.hpp"

#include <memory>

namespace graft::host::fairness {

inline constexpr Buttons dashButton = Buttons{1} << buttons::firstDeclared;
inline constexpr Buttons retryButton = dashButton << 1U;
inline constexpr Buttons sideways = buttons::left | buttons::right;

struct Finding {
    std::size_t tick = 0;
    GridCell cell;
    std::string text;
};

/// Only one can exist at a time. It uses the shipped plugins, in this process.
class Playthrough {
public:
    /// The player before a tick.
    struct Moment {
        searching::PlayerMotion motion;
        Rect view; ///< as it is shown
        double coins;
        std::uint64_t checkpoint;
    };

    /// `name` is a shipped level's, or a file. Throws an Error unless the script finishes it alive.
    Playthrough(const std::string& name, std::string_view script);

    /// To just before that tick of the solution.
    void goTo(std::size_t tick);
    [[nodiscard]] Moment now() const;
    [[nodiscard]] searching::SearchWorld& game() { return *played; }

    ButtonRoute route;
    std::vector<Moment> moments; ///< one for each tick of the route, and one for its end

private:
    Level level;
    std::unique_ptr<World> world;
    std::unique_ptr<searching::SearchWorld> played;
    std::vector<searching::SavedWorld> states;
};

/// Deaths and landings that a player could not see in time, and checkpoints that are not safe.
[[nodiscard]] std::vector<Finding> findBlindSpots(Playthrough& run);

/// Jumps and dashes of the solution that must be pressed within fewer than `least` ticks.
[[nodiscard]] std::vector<Finding> findTightMoves(Playthrough& run, int least);

} // namespace graft::host::fairness
