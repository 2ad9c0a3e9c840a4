// What ten times the objects, tiles, plugins or minutes cost, in time and in memory.
#include "bench/timing.hpp"
#include "os/posix/child.hpp"
#include "support/rig.hpp"

#include <fmt/format.h>

#include <fstream>

namespace graft::host {
namespace {

struct Load {
    std::string level;
    int plugins = 1;
};

struct Sample {
    double start = 0;  ///< in ms
    double tick = 0;   ///< in ms, with `render` and keyframes
    double memory = 0; ///< in MiB, at the peak of the world's process
};

double peakOfWorld() {
    std::ifstream children{fmt::format("/proc/self/task/{}/children", thisProcess())};
    for (int child = 0; children >> child;) {
        std::ifstream status{fmt::format("/proc/{}/status", child)};
        bool isWorld = false; // and not a decoder
        for (std::string word; status >> word;) {
            isWorld = isWorld || word == "graft-world";
            if (double kibibytes = 0; isWorld && word == "VmHWM:" && status >> kibibytes) {
                return kibibytes / 1024;
            }
        }
    }
    throw Error{"the world's process is not in /proc"};
}

Sample sampleOf(const Load& load) {
    constexpr int ticks = 120;
    Rig rig;
    rig.options.keepsHistory = rig.options.wantsHashes = rig.options.wantsFrames = false;
    rig.options.renders = true;
    std::string library = readFile(BENCH_PLUGIN, PluginFile::largest);
    rig.scratch.write("mods/mod.toml", "");
    rig.scratch.write("mods/mover.png",
                      readFile(fs::path{BENCH_PLUGIN}.replace_filename("mover.png"), mebibyte));
    const std::size_t name = library.find("name=bench\n") + 5;
    for (int copy = 1; copy <= load.plugins; ++copy) {
        rig.putMod(library.substr(name, 5), library);
        library.replace(name, 5, fmt::format("b{:04}", copy));
    }
    Sample sample;
    sample.start = millisecondsFor([&] { rig.start(load.level); });
    sample.tick = millisecondsFor([&] { rig.run(ticks); }) / ticks;
    sample.memory = peakOfWorld();
    if (!rig.told.notices.empty() || !rig.told.incidents.empty()) {
        throw Error{"the level did not run as it should: " + rig.told.notices};
    }
    return sample;
}

/// `first` is the top left cell, `side` that of the square, and `rest` fills it over and over.
Load squareOf(int side, std::string_view rest, std::string_view first = "'bench.wall'") {
    std::string map;
    for (int cell = 0; cell < side * side; ++cell) {
        map += cell == 0 ? 'W' : rest[cell / side % rest.size()];
        map += cell % side == side - 1 ? "\n" : "";
    }
    return {fmt::format("map = '''\n{}'''\n[legend]\nW = {}\n'#' = 'bench.wall'\n"
                        "w = 'bench.walker'\n",
                        map, first)};
}

std::string workload(std::string_view type, int count) {
    return fmt::format("{{ type = 'bench.{}', count = {}, timedTicks = 1000000 }}", type, count);
}

void compare(std::string_view name, const Load& small, const Load& large) {
    std::array<std::vector<Sample>, 2> samples;
    for (int round = 0; round < 7; ++round) {
        samples[0].push_back(sampleOf(small));
        samples[1].push_back(sampleOf(large));
    }
    const auto shown = [&](double Sample::*part) {
        const auto median = [&](const std::vector<Sample>& all) {
            std::vector<double> parts(all.size());
            std::ranges::transform(all, parts.begin(), part);
            return quantileOf(parts, 0.5);
        };
        return fmt::format("{:.3g} to {:.3g} ({:.1f}x)", median(samples[0]), median(samples[1]),
                           median(samples[1]) / median(samples[0]));
    };
    fmt::print("{}\n    start ms {}, tick ms {}, MiB {}\n", name, shown(&Sample::start),
               shown(&Sample::tick), shown(&Sample::memory));
}

double replayTimeOf(std::uint64_t minutes) {
    const std::uint64_t ticks = minutes * 60 * GRAFT_TICKS_PER_SECOND;
    const std::array keys{"right", "left jump", "right jump", "left", "rewind", "left"};
    std::string script;
    for (std::uint64_t tick = 0; tick < ticks; tick += 20) {
        script += fmt::format("{} {}\n", tick, keys.at(tick / 20 % keys.size()));
    }
    Rig rig;
    rig.options.wantsFrames = false;
    rig.start("1-1-morning-orchard");
    rig.run(ticks, script);
    return millisecondsFor([&] { static_cast<void>(rig.replay()); });
}

void reportScale() {
    const auto with = [](std::string_view type, int count) {
        return squareOf(1, "", workload(type, count));
    };
    compare("10,000 to 100,000 movers", with("bounce", 10'000), with("bounce", 100'000));
    compare("10,000 to 100,000 walkers, each touching no other", squareOf(142, "w#"),
            squareOf(448, "w#"));
    compare("100,000 to 1,000,000 tiles", squareOf(316, "#"), squareOf(1000, "#"));
    compare("30 to 300 more plugins", {with("bounce", 1).level, 30},
            {with("bounce", 1).level, 300});
    compare("10,000 to 100,000 pairs, on one spot", with("pile", 142), with("pile", 448));
    compare("100,000 walkers, without and with one object that covers them all",
            squareOf(448, "w#"), squareOf(448, "w#", "'bench.blanket'"));
    const double brief = replayTimeOf(6);
    const double lengthy = replayTimeOf(60);
    fmt::print("6 to 60 minutes of a recording\n    replay ms {:.0f} to {:.0f} ({:.1f}x)\n", brief,
               lengthy, lengthy / brief);
}

} // namespace
} // namespace graft::host

int main() {
    return graft::host::runBenchmark(graft::host::reportScale);
}
