// Tells a callback that will never return from a world that is merely busy.
#pragma once

#include "model/fault.hpp"

#include <chrono>
#include <optional>

namespace graft::host {

class HangWatch {
public:
    using Duration = std::chrono::steady_clock::duration;

    HangWatch(Duration inCallback, Duration inLoading)
        : hangLimit(inCallback), loadLimit(inLoading) {}

    /// Takes a look at the stack, `elapsed` after the last. If it hangs, gives the depth of the
    /// callback that is stuck, with 0 for the host itself.
    std::optional<std::uint32_t> look(const CallStack& calls, Duration elapsed);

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
