// Waiting for something that happens in real time.
#pragma once

#include <chrono>
#include <thread>

namespace graft::host {

/// Polls until it holds. False if it has not in far longer than a loaded machine needs.
template <class Condition> [[nodiscard]] bool eventually(Condition holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{60};
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    return true;
}

} // namespace graft::host
