// The guard of the calls by which a plugin declares things.
#pragma once

#include "base/error.hpp"
#include "world/api/registration.hpp"

namespace graft::host {

/// Runs `add` on the current registration. If that throws an Error, the plugin is refused.
// NOLINTNEXTLINE(bugprone-exception-escape): a Fault waits for the outermost callback to end
template <class Add> void registering(const Add& add) noexcept {
    Runtime& runtime = Runtime::active();
    if (runtime.registration == nullptr) {
        runtime.blame("it declared a type, field or action after its registration");
        return;
    }
    try {
        add(*runtime.registration);
    } catch (const Error& error) {
        runtime.registration->refuse(error.what());
    }
}

} // namespace graft::host
