// Turns frames of any length into ticks of 1/60 s.
#pragma once

#include <graft/abi.h>

#include <algorithm>
#include <chrono>

namespace graft::host {

using Seconds = std::chrono::duration<double>;

class FixedStep {
public:
    static constexpr Seconds tickLength{1.0 / GRAFT_TICKS_PER_SECOND};
    /// Time past this is dropped, so that a slow frame cannot make the next one slower.
    static constexpr double mostCatchUp = 15;

    void add(Seconds frame) {
        lastFrame = frame / tickLength;
        owed = std::min(owed + lastFrame, mostCatchUp);
    }

    /// The ticks to run now.
    int take() {
        // At 60 frames a second, jitter would otherwise give frames of no tick and of two.
        const bool isInStep = lastFrame > 0.75 && lastFrame < 1.25 && owed > 0.75 && owed < 2.25;
        const int ticks = isInStep ? 1 : std::max(static_cast<int>(owed), 0);
        owed -= ticks;
        return ticks;
    }

private:
    double owed = 0; ///< in ticks
    double lastFrame = 0;
};

} // namespace graft::host
