#include "app/wait_monitor.hpp"

#include <map>

namespace graft::host {
namespace {

constexpr std::chrono::seconds memory{1};

} // namespace

void WaitMonitor::onWait(const std::string& plugin) {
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

std::string WaitMonitor::slowPlugin() const {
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

} // namespace graft::host
