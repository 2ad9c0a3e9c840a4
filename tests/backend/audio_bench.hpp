// A mod with sounds, and a file in place of the audio device.
#pragma once

#include "backend/audio/audio_player.hpp"
#include "media/audio/audio_cache.hpp"
#include "media/measures.hpp"
#include "tools/tool_bench.hpp"

#include <SDL_stdinc.h>
#include <fmt/format.h>
#include <sndfile.h>

#include <cstring>
#include <mutex>

namespace graft::host {

struct AudioBench : ToolBench, Observer {
    AudioBench() {
        auto file = std::make_shared<PluginFile>();
        file->files = {scratch.write(libraryFile("мій mod/mod"), "").parent_path(), Origin::mod};
        file->manifest.name = "mod";
        plugins = {file};
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", device.string().c_str(), 1);
    }

    void notice(Severity, const std::string& text) override {
        const std::scoped_lock lock{mutex};
        notices.push_back(text);
    }
    void printed(const std::vector<Printed>&, std::uint32_t) override {}
    void incident(const Incident&) override {}

    [[nodiscard]] std::vector<std::string> told() {
        const std::scoped_lock lock{mutex};
        return notices;
    }

    void put(const std::string& name, std::string_view bytes) const {
        scratch.write(fs::path{"мій mod"} / name, bytes);
    }

    /// A 500 Hz tone of amplitude 0.5.
    [[nodiscard]] std::string recording(int format, int channels, int rate,
                                        double seconds = 0.5) const {
        SF_INFO info{0, rate, channels, format, 0, 0};
        SNDFILE* file = sf_open((scratch / "recording").string().c_str(), SFM_WRITE, &info);
        BOOST_REQUIRE(file != nullptr);
        Samples frames;
        for (const float sample : sideOf(cosineClip(500, seconds, 0.5F, rate), 0)) {
            frames.insert(frames.end(), channels, sample);
        }
        sf_write_float(file, frames.data(), static_cast<sf_count_t>(frames.size()));
        sf_close(file);
        return readFile(scratch / "recording", mebibyte);
    }

    ClipPtr fetch(const std::string& name) { return cache.fetch({"mod", name}, plugins); }

    void putDrone(std::string_view notes) const {
        put("music/drone.tune", fmt::format("instrument a\nsine\npattern p\na {}\norder p", notes));
    }

    /// Of the left side, in the last frames that the device has been given.
    [[nodiscard]] double latelyHeard(double hertz, std::size_t framesLeftOut = 0) const {
        constexpr std::size_t frames = 2048;
        const std::string bytes = stampOf(device) ? readFile(device, 64 * mebibyte) : "";
        Clip last{.samples = std::vector<std::int16_t>(2 * frames)};
        if (const std::size_t all = bytes.size() / 4; all > frames + framesLeftOut) {
            std::memcpy(last.samples.data(), &bytes[4 * (all - frames - framesLeftOut)],
                        4 * frames);
        }
        return strengthAt(sideOf(last, 0), hertz);
    }

    /// SDL's `disk` driver plays into this file, and has no device while its folder is missing.
    fs::path device = scratch / "device/out.raw";
    std::vector<PluginPtr> plugins;
    std::mutex mutex;
    std::vector<std::string> notices;
    AudioCache cache{AudioKind::sound, folders,
                     [this](const std::string& text) { notice(Severity::warning, text); }};
};

} // namespace graft::host
