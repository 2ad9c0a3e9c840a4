// What the benchmarks that drive a Session share.
#pragma once

#include "os/heap.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <vector>

namespace graft::host {

template <class Work> double millisecondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}
        .count();
}

/// `share` is 0.5 for the median, and 1 for the worst.
[[nodiscard]] inline double quantileOf(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    const auto place = static_cast<std::size_t>(share * static_cast<double>(samples.size()));
    return samples.at(std::min(place, samples.size() - 1));
}

/// The exit status.
[[nodiscard]] inline int runBenchmark(void (*report)()) {
    keepFreedMemory(); // as the game does
    try {
        report();
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}

} // namespace graft::host
