#include "backend/audio/audio_player.hpp"
#include "media/audio/audio_cache.hpp"
#include "media/measures.hpp"
#include "os/posix/descriptor.hpp"
#include "support/eventually.hpp"
#include "tools/tool_bench.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sndfile.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <mutex>

namespace graft::host {

struct AudioBench : ToolBench, Observer {
    AudioBench() {
        auto file = std::make_shared<PluginFile>();
        file->files = {scratch.write("мій mod/mod.so", "").parent_path(), Origin::mod};
        file->manifest.name = "mod";
        plugins = {file};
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
        SNDFILE* file = sf_open((scratch / "recording").c_str(), SFM_WRITE, &info);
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

    std::vector<PluginPtr> plugins;
    std::mutex mutex;
    std::vector<std::string> notices;
    AudioCache cache{AudioKind::sound, folders,
                     [this](const std::string& text) { notice(Severity::warning, text); }};
};

BOOST_FIXTURE_TEST_SUITE(audioPlayer, AudioBench)

BOOST_AUTO_TEST_CASE(recordingsPlayAtTheirPitchWhateverTheirFormat) {
    put("sounds/a.wav", recording(SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1, 11025));
    put("sounds/b.wav", recording(SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 2, 96000));
    put("sounds/c.wav", recording(SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2, 48000));
    put("sounds/sub/д.ogg", recording(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1, 44100));
    for (const char* name : {"a", "b", "c.wav", "sub/д"}) {
        Mixer mixer;
        Samples heard;
        mixer.play(fetch(name));
        listen(mixer, 0.4, heard);
        BOOST_TEST(std::abs(strengthAt(heard, 500) - 0.5) < 0.02, name);
    }
    BOOST_TEST(told().empty());
}

BOOST_AUTO_TEST_CASE(eachBadFileIsOneWarning) {
    constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    put("sounds/text.ogg", "hello");
    put("sounds/cut.wav", recording(wav, 1, 8000).substr(0, 30));
    put("sounds/empty.wav", recording(wav, 1, 8000, 0));
    put("sounds/surround.wav", recording(wav, 6, 8000));
    put("sounds/long.wav", recording(wav, 1, 4000, 31));
    put("sounds/huge.sfx", std::string(300'000, '\n'));
    fs::create_symlink(scratch.write("secret.sfx", "sine"), scratch / "мій mod/sounds/link.sfx");
    for (const auto& [name, words] : std::map<std::string, std::string>{
             {"text", "sounds/text.ogg: is not a WAV or OGG file"},
             {"cut", "cut.wav: cannot be decoded"},
             {"empty", "has no sound in it"},
             {"surround", "has 6 channels"},
             {"long", "longer than the limit of 30 seconds"},
             {"huge", "larger than the limit of 256 KiB"},
             {"link", "only files inside its own folder"},
             {"../../secret", "only files inside its own folder"},
             {"coim", "no such sound (.sfx, .wav or .ogg); did you mean 'coin'?"}}) {
        notices.clear();
        BOOST_TEST((!fetch(name) && !fetch(name)), name);
        BOOST_TEST_REQUIRE(told().size() == 1U, name);
        BOOST_TEST(has(told()[0], words), told()[0]);
    }
}

BOOST_AUTO_TEST_CASE(aPluginsOwnFileWinsAndIsReadAgainWhenEdited) {
    const ClipPtr games = fetch("jump");
    put("sounds/jump.sfx", "sine length=1");
    const ClipPtr own = fetch("jump");
    BOOST_REQUIRE(games && own);
    BOOST_TEST((own->seconds() > 1 && fetch("jump") == own));
    BOOST_TEST(cache.fetch({"other", "jump"}, plugins) == games);
    put("sounds/jump.sfx", "sine length=");
    BOOST_TEST((fetch("jump") == own && told().size() == 1));
    put("sounds/jump.sfx", "sine length=2.0");
    BOOST_TEST(fetch("jump")->seconds() > 2);
}

BOOST_AUTO_TEST_CASE(theProgramDoesNotLinkTheAudioLibraries) {
    const std::string libraries = execute({"ldd", program.string()}).out;
    BOOST_TEST(has(libraries, "libc.so"));
    for (const char* library : {"sfml-audio", "openal", "sndfile", "vorbis", "libdw"}) {
        BOOST_TEST(!has(libraries, library), library);
    }
}

// OpenAL reads its settings once, so this is one test. Its device is a file in a folder that is
// missing at first. SFML 3 does not use OpenAL.
BOOST_AUTO_TEST_CASE(itIsSilentWithNoDeviceAndPlaysThroughOne,
                     *boost::unit_test::enable_if<GRAFT_SFML_MAJOR == 2>()) {
    const fs::path output = scratch / "device/out.wav";
    const std::string settings = fmt::format(
        "[general]\nfrequency=44100\nchannels=stereo\nsample-type=int16\n[wave]\nfile={}\n",
        output.string());
    setenv("ALSOFT_CONF", scratch.write("alsoft.conf", settings).c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    const Descriptor realErrors{dup(STDERR_FILENO)};
    dup2(Descriptor{open(scratch.write("errors", "").c_str(), O_WRONLY)}.get(), STDERR_FILENO);
    AudioPlayer{folders, *this}.play("jump");
    dup2(realErrors.get(), STDERR_FILENO);
    BOOST_TEST(readFile(scratch / "errors", mebibyte) == "");
    BOOST_TEST(told() == Words{"there is no audio device, so the game is silent"});

    const auto lately = [&](double hertz) {
        constexpr std::size_t frames = 2048;
        const std::string bytes = stampOf(output) ? readFile(output, 64 * mebibyte) : "";
        Clip last{.samples = std::vector<std::int16_t>(2 * frames)};
        if (bytes.size() > 8 * frames) {
            std::memcpy(last.samples.data(), &bytes[bytes.size() / 4 * 4 - 4 * frames], 4 * frames);
        }
        return strengthAt(sideOf(last, 0), hertz);
    };
    const auto putTune = [&](std::string_view note) {
        put("music/drone.tune", fmt::format("instrument a\nsine\npattern p\na {}\norder p", note));
    };
    fs::create_directory(output.parent_path());
    putTune("A4");
    put("sounds/beep.sfx", "sine pitch=2000 length=1");
    AudioPlayer audioPlayer{folders, *this};
    audioPlayer.setPlugins(plugins);
    audioPlayer.setMusic({{}, "drone"});
    BOOST_TEST(eventually([&] { return std::abs(lately(440) - 0.3) < 0.01; }));
    putTune("A5 -");
    BOOST_TEST(eventually([&] { return lately(880) > 0.1; }));
    BOOST_TEST(eventually([&] {
        audioPlayer.play({{.sound = {"mod", "beep"}}});
        return lately(2000) > 0.1;
    }));
    BOOST_TEST(told().size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
