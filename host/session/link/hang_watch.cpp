#include "session/link/hang_watch.hpp"

#include <algorithm>

namespace graft::host {

std::optional<std::uint32_t> HangWatch::look(const CallStack& calls, Duration elapsed) {
    // A long gap between two looks means that the machine slept, or the shell was stopped too.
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

} // namespace graft::host
