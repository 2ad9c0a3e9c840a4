// How long a tick takes in the shipped levels, and how even it is among many objects.
#include "bench/timing.hpp"
#include "support/rig.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

constexpr double tickMilliseconds = 1000.0 / GRAFT_TICKS_PER_SECOND;

// As the window asks for them: one at a time, each with its frame, and keeping keyframes to rewind.
void addTickTimes(Rig& rig, const Script& script, std::uint64_t ticks, std::vector<double>& times) {
    for (std::uint64_t tick = 0; tick < ticks; ++tick) {
        const std::vector<Input> input{script.at(tick)};
        times.push_back(millisecondsFor([&] { rig.session->advance(input); }));
    }
}

void printTickTimes(std::string_view name, const std::vector<double>& times) {
    fmt::print("{:<28}tick: median {:.2f} ms, 99th percentile {:.2f} ms, worst {:.2f} ms\n", name,
               quantileOf(times, 0.5), quantileOf(times, 0.99), quantileOf(times, 1));
}

// As `--headless` runs it.
double timesRealTime(const std::string& level, const Script& script, bool renders) {
    std::vector<Input> inputs;
    while (inputs.size() < script.length()) {
        inputs.push_back(script.at(inputs.size()));
    }
    std::vector<double> speeds;
    for (int round = 0; round < 5; ++round) {
        Rig rig;
        rig.options.keepsHistory = rig.options.wantsHashes = rig.options.wantsFrames = false;
        rig.options.renders = renders;
        rig.start(level);
        speeds.push_back(static_cast<double>(inputs.size()) * tickMilliseconds /
                         millisecondsFor([&] { rig.session->advance(inputs); }));
    }
    return quantileOf(speeds, 0.5);
}

void reportShippedLevels() {
    const fs::path solutions = fs::path{GRAFT_SOURCE_DIR} / "tests/plugins/solutions";
    std::vector<double> times;
    for (const std::string& level : Rig{}.loader.shippedNames()) {
        const Script script =
            Script::parse(readFile(solutions / (level + ".txt"), mebibyte), level);
        fmt::print("{:<28}headless: {:.0f} times real time, or {:.0f} with no render\n", level,
                   timesRealTime(level, script, true), timesRealTime(level, script, false));
        Rig rig;
        rig.options.wantsHashes = false;
        rig.start(level);
        addTickTimes(rig, script, script.length(), times);
    }
    printTickTimes("all shipped levels", times);
}

void reportTicks() {
    reportShippedLevels();
    for (const int count : {10'000, 100'000}) {
        Rig rig;
        rig.options.wantsHashes = false;
        rig.putMod("bench", readFile(BENCH_PLUGIN, PluginFile::largest));
        rig.start(fmt::format("map = 'W'\n[legend]\nW = {{ type = 'bench.bounce', count = {}, "
                              "timedTicks = 1000000 }}\n",
                              count));
        std::vector<double> times;
        addTickTimes(rig, {}, 1800, times);
        printTickTimes(fmt::format("{} movers", count), times);
    }
}

} // namespace
} // namespace graft::host

int main() {
    return graft::host::runBenchmark(graft::host::reportTicks);
}
