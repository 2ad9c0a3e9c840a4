#include "backend/audio_bench.hpp"
#include "backend/sdl/sdl_devices.hpp"
#include "os/module.hpp"
#include "support/eventually.hpp"

#include <atomic>
#include <numeric>

namespace graft::host {
namespace {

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
    scratch.write("secret.sfx", "sine");
    put("sounds/huge.sfx", std::string(300'000, '\n'));
    for (const auto& [name, words] : std::map<std::string, std::string>{
             {"text", (fs::path{"sounds"} / "text.ogg: is not a WAV or OGG file").string()},
             {"cut", "cut.wav: cannot be decoded"},
             {"empty", "has no sound in it"},
             {"surround", "has 6 channels"},
             {"long", "longer than the limit of 30 seconds"},
             {"huge", "larger than the limit of 256 KiB"},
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

BOOST_AUTO_TEST_CASE(theDeviceIsGivenEverySampleUnchanged) {
    fs::create_directory(device.parent_path());
    std::vector<std::int16_t> ramp(8 * Speaker::framesPerFill);
    std::iota(ramp.begin(), ramp.end(), std::int16_t{1});
    std::atomic<std::size_t> given = 0;
    auto speaker = loadModule<SdlModule>(folders).openSpeaker([&](std::span<std::int16_t> samples) {
        for (std::int16_t& sample : samples) {
            sample = ramp[given++ % ramp.size()];
        }
    });
    BOOST_REQUIRE(speaker != nullptr);
    BOOST_TEST(eventually([&] { return given > ramp.size(); }));
    BOOST_TEST(!speaker->isLost());
    speaker.reset();
    BOOST_TEST(has(readFile(device, 64 * mebibyte),
                   {reinterpret_cast<const char*>(ramp.data()), 2 * ramp.size()}));
}

BOOST_AUTO_TEST_CASE(soundGoesOnWhenThePadsAreClosed) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    std::atomic<int> fills = 0;
    std::unique_ptr<Gamepads> pads = openSdlGamepads({});
    const auto speaker = openSdlSpeaker([&](std::span<std::int16_t>) { ++fills; });
    BOOST_REQUIRE(speaker != nullptr);
    pads.reset();
    fills = 0;
    BOOST_TEST(eventually([&] { return fills > 1; }));
}

// Windows lets nobody read the device's file while it is open, so each try has a player of its own.
BOOST_AUTO_TEST_CASE(itSaysOnceThatThereIsNoDeviceAndPlaysWhenOneComes) {
    putDrone("A4");
    std::optional<AudioPlayer> audioPlayer{std::in_place, folders, *this};
    BOOST_TEST_REQUIRE(eventually([&] { return !told().empty(); }));
    fs::create_directory(device.parent_path());
    std::int64_t bytesToPlay = 4 * audioRate;
    BOOST_TEST(eventually([&] {
        if (!audioPlayer) {
            bytesToPlay *= 2; // the tune was not ready in time
            fs::remove(device);
            audioPlayer.emplace(folders, *this);
        }
        audioPlayer->setPlugins(plugins);
        audioPlayer->setMusic({{}, "drone"});
        if (stampOf(device).value_or(FileStamp{}).size < bytesToPlay) {
            return false;
        }
        audioPlayer.reset();
        return std::abs(latelyHeard(440, audioRate / 3) - 0.3) < 0.01;
    }));
    BOOST_TEST(latelyHeard(440) < 0.001); // it faded out
    BOOST_TEST(told() == Words{"there is no audio device, so the game is silent"});
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
