// How long the picture is gone after a rebuild and after a crash, in a shipped level.
#include "bench/timing.hpp"
#include "support/rig.hpp"

#include <fmt/format.h>

#include <thread>

namespace graft::host {
namespace {

constexpr int rounds = 30;

struct Bench : Rig {
    Bench() { options.wantsHashes = false; }

    void showPicture() { atlasCache.update(world().connect()); }

    // The first shipped level, with one more object in its sky.
    void startWith(const std::string& type) {
        std::string text = readFile(loader.open(loader.shippedNames().front())->path, mebibyte);
        text[text.find('.', text.find("'''"))] = '$';
        start(text + "\n\"$\" = \"" + type + "\"\n");
        showPicture();
    }
};

double coldStart() {
    Bench bench;
    bench.putMod("counter", modBytes("counter"));
    return millisecondsFor([&] { bench.startWith("counter.counter"); });
}

// From the file's last write, polling as the game does.
double reloadTime() {
    Bench bench;
    bench.putMod("counter", modBytes("counter"));
    bench.startWith("counter.counter");
    bench.run(79, "0 right");
    bench.putMod("counter", modBytes("revised", "", "counter"));
    return millisecondsFor([&] {
        do {
            std::this_thread::sleep_for(LiveReload::pollInterval);
        } while (!bench.reload->poll(*bench.session, bench.atlasCache));
        bench.showPicture();
    });
}

double recoveryTime(const std::string& fault) {
    Bench bench;
    bench.putMod("saboteur", modBytes("saboteur", fault + " in update"));
    bench.startWith("saboteur.bomb");
    bench.run(75, "0 right");
    const double time = millisecondsFor([&] {
        bench.run(1, "0 right");
        bench.showPicture();
    });
    if (bench.told.incidents.size() != 1) {
        throw Error{"the saboteur was not quarantined"};
    }
    return time;
}

void report() {
    const std::vector<std::pair<std::string, std::function<double()>>> cases{
        {"cold start of the level", coldStart},
        {"reload, from the last write", reloadTime},
        {"recovery from an exception", [] { return recoveryTime("exception"); }},
        {"recovery from a null write", [] { return recoveryTime("null write"); }}};
    std::vector<std::vector<double>> times(cases.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < cases.size(); ++i) {
            times[i].push_back(cases[i].second());
        }
    }
    fmt::print("{:<30}{:>11}{:>10}{:>15}\n", "", "median ms", "worst ms", "x cold start");
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const double median = quantileOf(times[i], 0.5);
        fmt::print("{:<30}{:>11.1f}{:>10.1f}{:>15.2f}\n", cases[i].first, median,
                   quantileOf(times[i], 1), median / quantileOf(times[0], 0.5));
    }
}

} // namespace
} // namespace graft::host

int main() {
    return graft::host::runBenchmark(graft::host::report);
}
