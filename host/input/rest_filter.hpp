// Keeps an axis that rests off centre, or a button that is stuck, from steering.
#pragma once

#include <chrono>
#include <cmath>
#include <optional>

namespace graft::host {

/// It takes a control's first reading for its place of rest, and counts nothing between there and
/// the centre. The player may only have been holding it, so a stay at the centre ends that.
class RestFilter {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// `reading` is from -1 to 1, and so is the result.
    [[nodiscard]] float apply(float reading, Time now) {
        if (!rest) {
            rest = reading;
            lastOffCentre = now;
        }
        if (std::abs(reading) > centre) {
            lastOffCentre = now;
        } else if (now - lastOffCentre >= stay) {
            rest = 0;
        }
        if (reading * *rest <= 0) {
            return reading;
        }
        const float beyond = std::abs(reading) - std::abs(*rest);
        const float room = 1 - std::abs(*rest);
        return beyond > 0 && room > leastRoom ? std::copysign(beyond / room, reading) : 0;
    }

private:
    static constexpr float centre = 0.15F;
    /// In less travel than this, noise would pass for a push.
    static constexpr float leastRoom = 0.15F;
    /// Longer than a pedal or a trigger takes to cross the centre.
    static constexpr std::chrono::milliseconds stay{150};

    std::optional<float> rest;
    Time lastOffCentre;
};

} // namespace graft::host
