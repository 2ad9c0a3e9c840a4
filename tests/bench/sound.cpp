// Prints the processor time of making and mixing the game's sounds, for docs/sound.md.
#include "media/audio/mixer.hpp"
#include "media/audio/score.hpp"
#include "os/files.hpp"

#include <fmt/format.h>

#include <ctime>
#include <set>

namespace graft::host {
namespace {

// The least of five runs.
double cpuMilliseconds(const auto& work) {
    double least = 1e9;
    for (int run = 0; run < 5; ++run) {
        const std::clock_t start = std::clock();
        work();
        least =
            std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

// Gives the last one's clip.
ClipPtr timeSynthesis(const fs::path& folder, Score (*read)(std::string_view, const std::string&)) {
    Clip clip;
    for (const fs::path& file : std::set<fs::path>{fs::directory_iterator{folder}, {}}) {
        const std::string bytes = readFile(file, mebibyte);
        const double time = cpuMilliseconds([&] { clip = synthesise(read(bytes, file.string())); });
        fmt::print("{:<18} {:6.2f} s of sound in {:6.1f} ms\n", file.filename().string(),
                   clip.seconds(), time);
    }
    return std::make_shared<const Clip>(std::move(clip));
}

void timeMixing(const ClipPtr& tune) {
    constexpr std::size_t seconds = 10;
    Mixer mixer;
    mixer.setMusic(tune);
    std::vector<ClipPtr> voices(Mixer::mostVoices);
    std::ranges::generate(voices, [&] { return std::make_shared<const Clip>(*tune); });
    const double time = cpuMilliseconds([&] {
        Mixer busy = mixer;
        for (const ClipPtr& voice : voices) {
            busy.play(voice, 1, 1.1F);
        }
        for (std::size_t frame = 0; frame < seconds * audioRate;) {
            frame += busy.next().size();
        }
    });
    fmt::print("mixing music and {} effects: {:.1f} ms a second\n", voices.size(), time / seconds);
}

} // namespace
} // namespace graft::host

// NOLINTNEXTLINE(bugprone-exception-escape)
int main() {
    using namespace graft::host;
    timeSynthesis(GRAFT_SOURCE_DIR "/assets/sounds", readEffect);
    timeMixing(timeSynthesis(GRAFT_SOURCE_DIR "/assets/music", readTune));
}
