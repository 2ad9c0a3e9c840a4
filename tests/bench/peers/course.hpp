// What the peers share: their settings, their movers and the stopwatch.
#pragma once

#include "../workloads/dice.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <string_view>

namespace peer {

struct Point {
    float x = 0;
    float y = 0;
};

struct Mover {
    Point place;
    Point speed; ///< in px per tick
};

inline void rebound(Point& place, Point& speed) {
    const auto along = [](float& at, float& pace, float limit) {
        at += pace;
        if (at < 0 || at > limit) {
            at = at < 0 ? -at : 2 * limit - at;
            pace = -pace;
        }
    };
    along(place.x, speed.x, 1272);
    along(place.y, speed.y, 712);
}

[[nodiscard]] inline long long checkOf(Point place) {
    return static_cast<long long>(16 * place.x + 32 * place.y);
}

class Course {
public:
    int below(int limit) { return bench::rollBelow(seed, limit); }
    float pixelsBelow(int limit) { return static_cast<float>(below(limit)); }

    Mover nextMover() {
        Mover made;
        made.place.x = pixelsBelow(1273);
        made.place.y = pixelsBelow(713);
        made.speed.x = (pixelsBelow(129) - 64) / 16;
        made.speed.y = (pixelsBelow(129) - 64) / 16;
        return made;
    }

    /// Prints `result WALL CPU CHECK`.
    template <class Step, class Check> void run(const Step& step, const Check& check) const {
        const auto repeat = [&](int times) {
            for (int i = 0; i < times; ++i) {
                step();
            }
        };
        repeat(setting("BENCH_WARM"));
        const std::pair start{std::chrono::steady_clock::now(), std::clock()};
        repeat(setting("BENCH_TICKS"));
        const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start.first;
        const double cpu = static_cast<double>(std::clock() - start.second) / CLOCKS_PER_SEC;
        fmt::print("result {:.6f} {:.6f} {}\n", wall.count(), cpu, check());
    }

    std::string_view workload = text("BENCH_WORKLOAD");
    int count = setting("BENCH_N");

private:
    static const char* text(const char* name) {
        const char* given = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
        return given != nullptr ? given : "";
    }
    static int setting(const char* name) {
        return static_cast<int>(std::strtol(text(name), nullptr, 10));
    }

    std::uint64_t seed = 1;
};

} // namespace peer
