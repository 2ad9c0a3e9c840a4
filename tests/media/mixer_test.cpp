#include "media/measures.hpp"

#include <boost/test/unit_test.hpp>

#include <limits>
#include <random>

namespace graft::host {

struct MixerBench {
    static ClipPtr hum(double hertz, double seconds, float amplitude, int rate = audioRate) {
        return std::make_shared<Clip>(cosineClip(hertz, seconds, amplitude, rate));
    }

    /// The amplitude at a frequency in the next tenth of a second.
    double next(double hertz) {
        const std::size_t start = heard.size();
        listen(mixer, 0.1, heard);
        return strengthAt(std::span{heard}.subspan(start), hertz);
    }

    Mixer mixer;
    Samples heard{0};
};

BOOST_FIXTURE_TEST_SUITE(mixing, MixerBench, *boost::unit_test::tolerance(0.01))

BOOST_AUTO_TEST_CASE(aVoiceHasItsPitchVolumeAndPan) {
    mixer.play(hum(400, 0.3, 0.8F, 22050), 0.5F, 1.5F, 0.5F);
    BOOST_TEST(next(600) == 0.2);
    listen(mixer, 0.11, heard);
    BOOST_TEST(next(600) == 0.0);
}

BOOST_AUTO_TEST_CASE(oneSoundManyTimesInATickIsPlayedOnce) {
    const ClipPtr coin = hum(400, 0.2, 0.2F);
    for (int i = 0; i < 10; ++i) {
        mixer.play(coin);
    }
    BOOST_TEST(next(400) == 0.2);
}

BOOST_AUTO_TEST_CASE(volumesApplyFromTheFirstSample) {
    mixer.setVolumes({.master = 0.5F, .music = 0, .effects = 1});
    mixer.setMusic(hum(1000, 1, 0.8F));
    mixer.play(hum(400, 1, 0.8F));
    BOOST_TEST(next(400) == 0.2);
    BOOST_TEST(peakOf(heard) < 0.201F);
}

BOOST_AUTO_TEST_CASE(theOldestVoiceMakesWay) {
    mixer.play(hum(3000, 1, 0.03F));
    listen(mixer, 0.01, heard);
    for (std::size_t i = 1; i < Mixer::mostVoices; ++i) {
        mixer.play(hum(200, 0.3, 0.01F));
    }
    BOOST_TEST(next(3000) == 0.03);
    mixer.play(hum(1000, 0.2, 0.03F));
    BOOST_TEST(next(3000) < 0.0001);
}

BOOST_AUTO_TEST_CASE(musicLoopsAndCrossFades) {
    const ClipPtr first = hum(400, 0.05, 0.3F);
    mixer.setMusic(first);
    listen(mixer, 0.2, heard);
    mixer.setMusic(first);
    BOOST_TEST(next(400) == 0.3);
    mixer.setMusic(hum(1000, 0.05, 0.3F, 48000));
    listen(mixer, 0.3, heard);
    BOOST_TEST(next(400) > 0.2);
    BOOST_TEST(next(1000) > 0.2);
    listen(mixer, 0.4, heard);
    BOOST_TEST(next(400) < 0.0001);
    BOOST_TEST(next(1000) == 0.3);
}

// Each clip starts and stops on a crest, which played plainly is a step of 0.1.
BOOST_AUTO_TEST_CASE(nothingThatItIsAskedMakesAClick) {
    Clip ragged = cosineClip(20, 0.125, 0.1F);
    closeLoop(ragged);
    const std::vector clips{hum(20, 0.05, 0.1F), hum(20, 0.5, 0.1F), hum(20, 0.1, 0.1F, 8000)};
    const std::vector<ClipPtr> loops{std::make_shared<Clip>(ragged), clips[2], nullptr};
    std::mt19937 random{8};
    for (int round = 0; round < 300; ++round) {
        const float level = static_cast<float>(random() % 3) / 2;
        mixer.play(clips[random() % clips.size()], 1, 0.5F + level);
        if (round % 30 == 0) {
            mixer.setMusic(loops[random() % loops.size()], random() % 2 == 0);
            mixer.setVolumes({.master = 1 - level * level}, random() % 2 == 0);
        }
        listen(mixer, 0.01, heard);
    }
    BOOST_TEST(peakOf(heard) > 0.2F);
    BOOST_TEST(largestStepOf(heard) < 0.008F);
}

BOOST_AUTO_TEST_CASE(theLimiterHoldsAnyMixAndLetsGo) {
    constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
    for (int i = 0; i < 40; ++i) {
        mixer.play(hum(300 + i, 0.2, 1), 1e9F, i == 39 ? notANumber : 1, notANumber);
    }
    listen(mixer, 2, heard);
    BOOST_TEST(std::ranges::all_of(heard, [](float x) { return std::abs(x) < 0.8901F; }));
    BOOST_TEST(peakOf(heard) > 0.8F);
    mixer.play(hum(400, 0.2, 0.5F));
    BOOST_TEST(next(400) == 0.5);
}

BOOST_AUTO_TEST_CASE(aLoopWithNoSeamIsLeftAlone) {
    Clip whole = cosineClip(400, 0.05, 0.5F);
    closeLoop(whole);
    BOOST_CHECK(whole.samples == cosineClip(400, 0.05, 0.5F).samples);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
