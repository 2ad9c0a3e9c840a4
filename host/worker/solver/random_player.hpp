// Random input that looks like play: runs, whole jumps, leaps from ledges, and waits.
#pragma once

#include "worker/solver/search_world.hpp"

#include <graft/math.hpp>

#include <cstdint>
#include <initializer_list>

namespace graft::host::searching {

/// Random choices that are the same with every compiler and standard library.
class RandomSource {
public:
    explicit RandomSource(std::uint64_t seed) : key(seed) {}

    /// From 0 up to 1.
    double fraction() { return static_cast<double>(scramble(key, ++draws) >> 11U) * 0x1p-53; }
    bool chance(double odds) { return fraction() < odds; }
    std::size_t below(std::size_t count) { return scramble(key, ++draws) % count; }
    int between(int least, int most) {
        return least + static_cast<int>(fraction() * (most - least + 1));
    }
    template <class T> T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::uint64_t key;
    std::uint64_t draws = 0;
};

/// Make one for each try: each draws its own rates of jumping, waiting and following the heading.
class RandomPlayer {
public:
    /// `held` is what was down in the last tick.
    RandomPlayer(RandomSource& source, std::size_t actionCount, Buttons held);

    /// `heading` is the direction of the target, or zero.
    Buttons next(const PlayerMotion& motion, GridCell heading);
    /// Skips, answers or leaves it.
    Buttons nextInDialog();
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
