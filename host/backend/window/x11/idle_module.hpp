// Asks the desktop over D-Bus not to count the player as idle, which under Wayland is the only way
// to keep the screen on. It is a module: see os/module.hpp.
#pragma once

#include <memory>

namespace graft::host {

struct IdleModule {
    static constexpr const char* library = "idle";
    static constexpr const char* symbol = "graftIdleModule";

    /// The request stands for as long as the result lives. Null if there is no session bus.
    std::shared_ptr<void> (*inhibit)();
};

} // namespace graft::host
