// Random input that looks like play: runs, whole jumps, leaps from ledges, and waits.
#pragma once

#include "worker/solver/random_source.hpp"
#include "worker/solver/search_world.hpp"

namespace graft::host::searching {

/// Make one for each try: each draws its own rates of jumping, waiting and following the heading.
class RandomPlayer {
public:
    /// `held` is what was down in the last tick.
    RandomPlayer(RandomSource& source, std::size_t actionCount, Buttons held);

    /// `heading` is the direction of the target, or zero.
    Buttons next(const PlayerMotion& motion, GridCell heading);
    [[nodiscard]] bool isWaiting() const { return waitTicks > 0; }

private:
    struct Extra {
        double rate = 0;
        int ticksLeft = 0;
    };

    void steer(const PlayerMotion& motion, GridCell heading);
    bool holdsJump(const PlayerMotion& motion);
    Buttons extraButtons();

    RandomSource& random;
    double headingBias;
    double waitRate;
    double groundJumpRate;
    double airJumpRate;
    std::vector<Extra> extras; ///< for the actions that plugins declare

    Buttons last;
    Buttons steering;
    int steerTicks = 0;
    int waitTicks = 0;
    int jumpTicks = 0;
    bool letsGoAtTop = true;
    bool wasGrounded = false;
};

} // namespace graft::host::searching
