// What it costs to go back: 8 ticks as netplay would, and a step of a rewind or of scrubbing.
#include "bench/timing.hpp"
#include "support/rig.hpp"

#include <fmt/format.h>

#include <deque>

namespace graft::host {
namespace {

constexpr std::size_t depth = 8;

struct RollbackTimes {
    std::vector<double> inPlace;
    std::vector<double> fromSnapshot;
};

RollbackTimes rollbackTimesOf(const std::string& name) {
    const fs::path solutions = fs::path{GRAFT_SOURCE_DIR} / "tests/plugins/solutions";
    const Script script = Script::parse(readFile(solutions / (name + ".txt"), mebibyte), name);
    Rig rig;
    PluginSet plugins{PluginFolders{rig.folders()}.plugins()};
    const LevelPtr level = rig.loader.open(name);
    Connection inPlace{plugins, rig.options.link};
    Connection plain{plugins, rig.options.link};
    inPlace.play({level});
    plain.play({level});
    RollbackTimes times;
    std::deque<Input> inputs;
    std::deque<std::string> snapshots;
    for (std::uint64_t tick = 0; tick < script.length(); ++tick) {
        inputs.push_back(script.at(tick));
        inPlace.run({requests::Advance{.inputs = {inputs.back()}, .savesEvery = 1}});
        snapshots.push_back(
            plain.run({requests::Advance{{inputs.back()}}, requests::TakeSnapshot{}})
                .take<requests::TakeSnapshot>()
                .bytes);
        if (inputs.size() <= depth) {
            continue;
        }
        inputs.pop_front();
        Scenario back{level, {{}, {inputs.begin(), inputs.end()}}};
        Scenario restored = back;
        back.savedTick = tick + 1 - depth;
        back.savesEvery = 1;
        restored.route.start.snapshot = std::move(snapshots.front());
        snapshots.pop_front();
        times.inPlace.push_back(millisecondsFor([&] { inPlace.play(std::move(back)); }));
        times.fromSnapshot.push_back(millisecondsFor([&] { plain.play(std::move(restored)); }));
    }
    return times;
}

void reportRollbacks() {
    fmt::print("going back {} ticks and playing them again, in ms\n", depth);
    for (const std::string& name : Rig{}.loader.shippedNames()) {
        const auto [inPlace, fromSnapshot] = rollbackTimesOf(name);
        fmt::print("{:<28}in place: median {:.2f}, 99th percentile {:.2f}; "
                   "from a snapshot: {:.2f}, {:.2f}\n",
                   name, quantileOf(inPlace, 0.5), quantileOf(inPlace, 0.99),
                   quantileOf(fromSnapshot, 0.5), quantileOf(fromSnapshot, 0.99));
    }
}

// Each with its frame, as the window asks for them.
void reportSeeks(std::string_view name, const std::string& level) {
    constexpr std::uint64_t ticks = 240;
    Rig rig;
    rig.options.wantsHashes = false;
    rig.start(level);
    const auto meanOf = [&](std::uint64_t steps, const auto& step) {
        return millisecondsFor([&] {
                   for (std::uint64_t i = 0; i < steps; ++i) {
                       step();
                   }
               }) /
               static_cast<double>(steps);
    };
    const double forward = meanOf(ticks, [&] { rig.run(1); });
    const double scrub = meanOf(ticks / 2, [&] { rig.world().seek(rig.world().tick() - 1); });
    const double rewind = meanOf(ticks / 4, [&] { rig.world().rewind(2); });
    fmt::print("{:<28}a tick {:.2f} ms; scrubbing back a tick {:.1f}x; rewinding by two {:.1f}x\n",
               name, forward, scrub / forward, rewind / forward);
}

void reportGoingBack() {
    reportRollbacks();
    reportSeeks("the first level", "1-1-morning-orchard");
    std::string map = "P\n";
    for (int floor = 0; floor < 20; ++floor) {
        for (int walker = 0; walker < 1000; ++walker) {
            map += "w..";
        }
        map += '\n' + std::string(3000, '#') + '\n';
    }
    reportSeeks("20,000 walkers",
                fmt::format("map = '''\n{}'''\n[legend]\n'#' = 'tiles.solid'\nP = 'player.hero'\n"
                            "w = 'enemies.walker'\n",
                            map));
}

} // namespace
} // namespace graft::host

int main() {
    return graft::host::runBenchmark(graft::host::reportGoingBack);
}
