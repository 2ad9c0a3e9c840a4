// Shows what the session is waiting for, and lets the game stop waiting.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <mutex>
#include <string>

namespace graft::host {

class WaitMonitor {
public:
    struct Cancelled : std::exception {};

    /// For `LinkOptions::whileWaiting`.
    void onWait(const std::string& plugin);
    /// The plugin that has lately held the game up; empty if none has.
    [[nodiscard]] std::string slowPlugin() const;
    void cancel(bool isOn) { isCancelled = isOn; }

private:
    using Time = std::chrono::steady_clock::time_point;

    mutable std::mutex mutex;
    std::deque<std::pair<Time, std::string>> samples;
    std::atomic<bool> isCancelled = false;
};

} // namespace graft::host
