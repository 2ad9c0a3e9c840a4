// What the workloads share: their settings, random numbers and stopwatch.
#pragma once

#include "dice.hpp"

#include <graft/graft.hpp>

#include <cstdio>
#include <ctime>

namespace bench {

/// Sets its objects up, times the ticks after the warm-up, and prints `result WALL CPU CHECK`.
class Workload : public graft::Gameobject {
public:
    template <class T> static void describe(graft::Type<T>& type) {
        type.phase(graft::phases::early);
        type.property("count", &Workload::count);
        type.property("warmTicks", &Workload::warmTicks);
        type.property("timedTicks", &Workload::timedTicks);
        type.property("shell", &Workload::shell, "The id of the game's other process");
        type.state("seed", &Workload::seed);
    }

    void update(float /*dt*/) override {
        const std::uint64_t tick = game().tick();
        if (tick == warmTicks) {
            wallAtStart = secondsOn(CLOCK_MONOTONIC);
            cpuAtStart = cpuSeconds();
        } else if (tick == warmTicks + timedTicks) {
            const double wall = secondsOn(CLOCK_MONOTONIC) - wallAtStart;
            const double cpu = cpuSeconds() - cpuAtStart;
            static_cast<void>(std::fprintf(stderr, "result %.6f %.6f %lld\n", wall, cpu, check()));
        }
        step();
    }

protected:
    virtual void step() {}
    [[nodiscard]] virtual long long check() const = 0;

    int below(int limit) { return rollBelow(seed, limit); }
    float pixelsBelow(int limit) { return static_cast<float>(below(limit)); }

    int count = 0;

private:
    static double secondsOn(clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }

    [[nodiscard]] double cpuSeconds() const {
        clockid_t other{};
        const bool hasShell = shell != 0 && clock_getcpuclockid(shell, &other) == 0;
        if (shell != 0 && !hasShell) {
            std::abort(); // half of the time would flatter
        }
        return secondsOn(CLOCK_PROCESS_CPUTIME_ID) + (hasShell ? secondsOn(other) : 0);
    }

    std::uint64_t warmTicks = 0;
    std::uint64_t timedTicks = 0;
    int shell = 0;
    std::uint64_t seed = 1;
    double wallAtStart = 0;
    double cpuAtStart = 0;
};

} // namespace bench
