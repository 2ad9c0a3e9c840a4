// Spans of time that decide play are counted in ticks: a sum of 1/60 s drifts past its limit.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

/// The most that a count of ticks reaches; longer than any span that it is compared with.
inline constexpr int longAgo = 1'000'000;

/// To the nearest tick.
[[nodiscard]] constexpr int ticksIn(float seconds) {
    return static_cast<int>(graft::clamp(seconds * GRAFT_TICKS_PER_SECOND + 0.5F, 0, longAgo - 1));
}

[[nodiscard]] constexpr float secondsIn(int ticks) {
    return static_cast<float>(ticks) / GRAFT_TICKS_PER_SECOND;
}

[[nodiscard]] constexpr int tickLater(int ticks) {
    return ticks < longAgo ? ticks + 1 : longAgo;
}

} // namespace orchard
