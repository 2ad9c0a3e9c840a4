// What 300 mods with no code add to the start of the real program, up to a level's first frame.
#include "base/error.hpp"
#include "bench/timing.hpp"
#include "catalog/zip_writer.hpp"
#include "support/game.hpp"

#include <fmt/format.h>

#include <array>

namespace graft::host {
namespace {

constexpr std::size_t benchModCount = 300;

// Each is the example level pack under another name: a variant, its sheet, and three levels.
void installLevelPacks(const Scratch& scratch) {
    const fs::path example = GRAFT_SOURCE_DIR "/plugins/examples/racetrack";
    for (const char* folder : {"none", "folders", "archives"}) {
        fs::create_directory(scratch / folder);
    }
    for (std::size_t i = 0; i < benchModCount; ++i) {
        const std::string name = fmt::format("pack{}", i);
        const fs::path copy = scratch / "folders" / name;
        fs::copy(example, copy, fs::copy_options::recursive);
        std::string text = readFile(copy / "mod.toml", mebibyte);
        writeFile(copy / "mod.toml", text.replace(text.find("racetrack"), 9, name));
        writeZip(copy, scratch / "archives" / (name + ".zip"));
    }
}

void reportStartWithMods() {
    constexpr int rounds = 9;
    const GameFixture game;
    installLevelPacks(game.scratch);
    const std::array kinds{"none", "folders", "archives"};
    std::array<std::vector<double>, kinds.size()> times;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            Outcome outcome;
            times.at(i).push_back(millisecondsFor([&] {
                outcome = game.graft({"play", "1-1-morning-orchard", "--headless", "--ticks", "1",
                                      "--screenshot", "first.png", "--dump", "-", "--plugins",
                                      kinds.at(i)});
            }));
            if (outcome.status != 0 ||
                (i > 0 && outcome.dump()["plugins"].size() < benchModCount)) {
                throw Error{"the mods did not load as they should: " + outcome.errors};
            }
        }
    }
    fmt::print("{:<10}{:>12}{:>12}\n", "300 mods", "median ms", "added ms");
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const double median = quantileOf(times.at(i), 0.5);
        fmt::print("{:<10}{:>12.0f}{:>12.0f}\n", kinds.at(i), median,
                   median - quantileOf(times[0], 0.5));
    }
}

} // namespace
} // namespace graft::host

int main() {
    return graft::host::runBenchmark(graft::host::reportStartWithMods);
}
