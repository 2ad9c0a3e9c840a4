// For a library whose static objects would crash or hang if they were destroyed.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace graft::host {

/// Once `main` has returned, the process will end with its status but without the exit handlers
/// and static destructors that have been added so far.
inline void skipExitHandlers() {
    const auto endNow = [](int status, void*) {
        static_cast<void>(std::fflush(nullptr));
        std::_Exit(status);
    };
    ::on_exit(endNow, nullptr); // the last to be added runs first
}

} // namespace graft::host
