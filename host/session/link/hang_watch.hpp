// Tells a callback that will never return from a world that is merely busy.
#pragma once

#include "model/fault.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

namespace graft::host {

class HangWatch {
public:
    using Duration = std::chrono::steady_clock::duration;

    HangWatch(Duration inCallback, Duration inLoading)
        : hangLimit(inCallback), loadLimit(inLoading) {}

    /// Samples the stack, `elapsed` after the last. If it hangs, gives the depth of the
    /// callback that is stuck, with 0 for the host itself.
    std::optional<std::uint32_t> sample(const CallStack& calls, Duration elapsed) {
        // A long gap between two samples means that the machine slept, or the shell was stopped
        // too.
        constexpr Duration longestGap = std::chrono::milliseconds{100};
        const std::uint32_t depth = std::min(calls.depth, CallStack::deepest);
        for (std::uint32_t i = 0; i <= depth; ++i) {
            Age now = i == 0 ? Age{calls.calls, 0}
                             : Age{calls.frames[i - 1].serial, calls.frames[i - 1].object};
            if (now.serial == ages[i].serial && now.object == ages[i].object) {
                now.time = ages[i].time + std::min(elapsed, longestGap);
            }
            ages[i] = now;
        }
        if (depth == 0) {
            return ages[0].time >= loadLimit ? std::optional{0U} : std::nullopt;
        }
        const bool isLoading = calls.frames[0].callback <= Callback::registration;
        const Duration limit = isLoading ? loadLimit : hangLimit;
        if (ages[1].time < limit) {
            return std::nullopt;
        }
        // A handler that is called again and again is young; the loop is in its caller.
        std::uint32_t stuck = depth;
        while (ages[stuck].time < limit / 2) {
            --stuck;
        }
        return stuck;
    }

private:
    struct Age {
        std::uint64_t serial = 0;
        graft_handle object = 0;
        Duration time{};
    };

    Duration hangLimit;
    Duration loadLimit;
    std::array<Age, CallStack::deepest + 1> ages{};
};

} // namespace graft::host
