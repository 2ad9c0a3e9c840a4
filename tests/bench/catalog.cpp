// How the screen "Get mods" fares with a catalogue of 10,000 mods. Frames are drawn, but not shown.
#include "app/app_fixture.hpp"
#include "bench/timing.hpp"
#include "catalog/index_file.hpp"
#include "os/durable_files.hpp"

#include <fmt/format.h>

#include <random>

namespace graft::host {
namespace {

// As it is kept after a visit. Its server is gone, as if the player were offline.
void keepLargeCatalog(const Folders& folders) {
    constexpr std::array words{"beetle", "orchard", "frost",  "speedy", "lantern", "cave", "rope",
                               "winter", "Café",    "puzzle", "hard",   "music",   "skin", "boss"};
    std::mt19937 random{1};
    const auto someWords = [&](int count) {
        std::string text = words.at(random() % words.size());
        while (--count > 0) {
            text += std::string{" "} + words.at(random() % words.size());
        }
        return text;
    };
    CatalogIndex index;
    for (int i = 0; i < 10'000; ++i) {
        const std::string name = fmt::format("mod{}", i);
        Manifest manifest{name, "1.2.3", someWords(2), someWords(25), {{"enemies", "1.0"}}};
        manifest.title = someWords(3);
        manifest.tags = {someWords(1), someWords(1)};
        index.releases.push_back({.manifest = manifest,
                                  .file = name + ".zip",
                                  .size = 12345,
                                  .sha256 = sha256Of(name),
                                  .systems = {"linux", "windows"}});
    }
    sortReleases(index.releases);
    const SecretKey key = SecretKey::generate();
    const CatalogId id{"http://127.0.0.1:1/", key.publicKey()};
    const CatalogRecords records{folders};
    records.write(std::vector<PinnedCatalog>{{id}});
    writeDurably(records.cacheOf(id) / indexFileName, writeIndex(index, key));
}

void reportBrowsing() {
    constexpr int rounds = 9;
    useDecoderProgram(programIn(GRAFT_BUILD_DIR, "lib/graft/graft-decoder"));
    std::vector<double> openings;
    std::vector<double> framesMeanwhile;
    std::vector<double> keys;
    for (int round = 0; round < rounds; ++round) {
        AppFixture game;
        keepLargeCatalog(game.folders);
        game.context.navigator.open(StateId::browse);
        openings.push_back(millisecondsFor([&] {
            do {
                const auto next = std::chrono::steady_clock::now() + FixedStep::tickLength;
                framesMeanwhile.push_back(millisecondsFor([&] { game.frames(1); }));
                std::this_thread::sleep_until(next);
            } while (!game.shows("Install"));
        }));
        for (const char letter : std::string_view{"winter cafe mod99"}) {
            game.window.events.push_back(
                {.kind = WindowEvent::Kind::textEntered, .text = {letter}});
            keys.push_back(millisecondsFor([&] { game.frames(1); }));
        }
        if (!game.shows("mod99_") || !game.shows("Install")) {
            throw Error{"the search did not find what it should"};
        }
    }
    fmt::print("{:<36}{:>12}{:>12}\n", "10,000 mods", "median ms", "worst ms");
    for (const auto& [label, times] : {std::pair{"from opening to the full list", &openings},
                                       {"a frame meanwhile", &framesMeanwhile},
                                       {"a frame with a typed letter", &keys}}) {
        fmt::print("{:<36}{:>12.1f}{:>12.1f}\n", label, quantileOf(*times, 0.5),
                   quantileOf(*times, 1));
    }
}

} // namespace
} // namespace graft::host

int main() {
    return graft::host::runBenchmark(graft::host::reportBrowsing);
}
