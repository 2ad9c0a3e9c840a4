// Shows what the session is waiting for, and lets the game stop waiting.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <map>
#include <mutex>
#include <string>

namespace graft::host {

class WaitMonitor {
public:
    struct Cancelled : std::exception {};

    /// For `LinkOptions::whileWaiting`.
    void onWait(const std::string& plugin) {
        if (isCancelled) {
            throw Cancelled{};
        }
        const Time now = Time::clock::now();
        const std::scoped_lock lock{mutex};
        samples.emplace_back(now, plugin);
        while (now - samples.front().first > memory) {
            samples.pop_front();
        }
    }

    /// The plugin that has lately held the game up; empty if none has.
    [[nodiscard]] std::string slowPlugin() const {
        constexpr int often = 12; // of the 50 samples that a second can hold
        const Time now = Time::clock::now();
        const std::scoped_lock lock{mutex};
        std::map<std::string_view, int> counts;
        for (const auto& [time, plugin] : samples) {
            if (now - time <= memory && !plugin.empty() && ++counts[plugin] == often) {
                return plugin;
            }
        }
        return {};
    }

    void cancel(bool isOn) { isCancelled = isOn; }

private:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::seconds memory{1};

    mutable std::mutex mutex;
    std::deque<std::pair<Time, std::string>> samples;
    std::atomic<bool> isCancelled = false;
};

} // namespace graft::host
