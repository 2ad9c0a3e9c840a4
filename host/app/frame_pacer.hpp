// Keeps the frame loop to the display's rate, and tells how long each frame is on the screen.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <numeric>

namespace graft::host {

/// It reads no clock, and never sleeps itself.
class FramePacer {
public:
    using Time = std::chrono::steady_clock::time_point;
    using Length = std::chrono::duration<double>;

    explicit FramePacer(Time start) : last(start), due(start) {}

    /// The time to move the game on by. A display shows frames evenly though the loop wakes
    /// unevenly, so this is a mean of the last few; no time is lost or gained.
    Length beginFrame(Time now, double refreshRate) {
        const Length period{1 / refreshRate};
        if (mean() == Length{}) {
            recent.fill(period);
        }
        const Length measured = now - last;
        // A stall is passed on at once, or the game would hurry for a while after it.
        const Length usual = std::min(measured, 3 * std::max(mean(), period));
        recent[frames++ % recent.size()] = usual;
        last = now;
        // A little fast, so that where there is vertical sync it is what sets the pace.
        const auto step = std::chrono::duration_cast<Time::duration>(period * 0.999);
        due = std::max(due, now - step / 2) + step;
        return mean() + (measured - usual);
    }

    /// When to begin the next frame. With vertical sync that has passed once this one is shown;
    /// without it, or while the window is hidden, waiting keeps the loop from spinning.
    [[nodiscard]] Time nextFrame() const { return due; }

private:
    [[nodiscard]] Length mean() const {
        return std::accumulate(recent.begin(), recent.end(), Length{}) / recent.size();
    }

    Time last;
    Time due;
    std::array<Length, 16> recent{};
    std::size_t frames = 0;
};

} // namespace graft::host
