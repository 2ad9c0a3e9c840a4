// Turns frames of any length into ticks of 1/60 s, and tells where between two ticks a frame is.
#pragma once

#include <graft/abi.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace graft::host {

using Seconds = std::chrono::duration<double>;

class FixedStep {
public:
    static constexpr Seconds tickLength{1.0 / GRAFT_TICKS_PER_SECOND};
    /// Time past this is dropped, so that a slow frame cannot make the next one slower.
    static constexpr double mostCatchUp = 15;

    void add(Seconds frame) {
        lastFrame = frame / tickLength;
        if (std::abs(lastFrame - 1) < 0.01) {
            // In step with the display, each frame shows a new tick as it is: sharp, and at once.
            owed += 1 - std::clamp(owed, -0.02, 0.02);
        } else {
            owed += lastFrame;
        }
        owed = std::min(owed, mostCatchUp);
    }

    /// The ticks to run now. They take the world to the frame's time, or a little past it.
    int take() {
        // At about 60 frames a second, jitter would otherwise give frames of no tick and of two.
        // Displays of 50 and of 70 Hz are outside this, and have each frame's exact time.
        const double slack = std::abs(lastFrame - 1) < 0.13 ? 0.25 : 1e-6;
        const int ticks = std::max(static_cast<int>(std::ceil(owed - slack)), 0);
        owed -= ticks;
        return ticks;
    }

    /// By what part of a tick the world is ahead of the frame.
    [[nodiscard]] double lead() const { return std::clamp(-owed, 0.0, 1.0); }

private:
    double owed = 0; ///< in ticks
    double lastFrame = 0;
};

} // namespace graft::host
