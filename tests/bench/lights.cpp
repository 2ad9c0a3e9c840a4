// What a darkness with 100 lights adds to a frame of a shipped level. It needs a display.
#include "backend/window/window.hpp"
#include "bench/timing.hpp"
#include "media/render/raster.hpp"
#include "support/rig.hpp"

#include <fmt/format.h>

#include <array>

namespace graft::host {
namespace {

/// The first shipped level, played by its solution.
struct LitLevel : Rig {
    explicit LitLevel(int lights) {
        options.wantsHashes = false;
        putMod("lamps", modBytes("lamps"));
        std::string text = readFile(loader.open(name)->path, mebibyte);
        text[text.find('.', text.find("'''"))] = '$';
        start(fmt::format("{}\n\"$\" = {{ type = 'lamps.lamps', count = {} }}\n", text, lights));
        atlasCache.update(world().connect());
    }

    /// A tick, and its frame as far as `show` takes it.
    double timeFrame(const std::function<void(Scene&&)>& show) {
        const std::vector<Input> input{script.at(ticks++)};
        return millisecondsFor([&] {
            session->advance(input);
            show(compose(*world().frame(), atlasCache.atlas()));
        });
    }

    std::string name = loader.shippedNames().front();
    Script script = Script::parse(
        readFile(fs::path{GRAFT_SOURCE_DIR} / "tests/plugins/solutions" / (name + ".txt"),
                 mebibyte),
        name);
    std::uint64_t ticks = 0;
};

void compareWithLights(std::string_view name, const std::function<void(Scene&&)>& show) {
    constexpr int rounds = 10;
    constexpr int framesInRound = 60;
    std::array levels{LitLevel{0}, LitLevel{100}};
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            for (int frame = 0; frame < framesInRound; ++frame) {
                times.at(i).push_back(levels.at(i).timeFrame(show));
            }
        }
    }
    const double plain = quantileOf(times[0], 0.5);
    const double lit = quantileOf(times[1], 0.5);
    fmt::print("{:<10}{:>10.2f}{:>15.2f}{:>8.2f}\n", name, plain, lit, lit / plain);
}

void reportLights() {
    fmt::print("{:<10}{:>10}{:>15}{:>8}\n", "median ms", "plain", "100 lights", "ratio");
    compareWithLights("raster", [](Scene&& scene) { static_cast<void>(rasterize(scene)); });
    const std::unique_ptr<Window> window = openWindow("Lights");
    window->useVerticalSync(false);
    compareWithLights("window", [&](Scene&& scene) { window->present(std::move(scene)); });
}

} // namespace
} // namespace graft::host

int main() {
    return graft::host::runBenchmark(graft::host::reportLights);
}
