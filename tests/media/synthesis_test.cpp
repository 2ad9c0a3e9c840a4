#include "base/error.hpp"
#include "media/audio/score.hpp"
#include "media/measures.hpp"
#include "os/files.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <functional>
#include <map>

#include <random>

namespace graft::host {
namespace {

constexpr std::string_view smallTune = R"(tempo 120  # a bar lasts 2 s
instrument a
  sine
pattern p
  a A4 - . (C#5+Eb3) | %
pattern q
  a | x |
order p+q q
)";

std::string faultIn(Score (*read)(std::string_view, const std::string&), std::string_view text) {
    try {
        static_cast<void>(read(text, "f"));
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

std::map<std::string, ClipPtr> shippedClips(const char* folder, decltype(readTune) read) {
    std::map<std::string, ClipPtr> clips;
    for (const auto& file :
         fs::directory_iterator{fs::path{GRAFT_SOURCE_DIR} / "assets" / folder}) {
        clips[file.path().stem().string()] = std::make_shared<Clip>(
            synthesise(read(readFile(file, Score::largestFile), file.path().string())));
    }
    return clips;
}

struct Levels {
    explicit Levels(const Samples& samples) : peak(20 * std::log10(double{peakOf(samples)})) {
        double sum = 0;
        double power = 0;
        double stepPower = 0;
        double last = 0;
        for (const double sample : samples) {
            sum += sample;
            power += sample * sample;
            stepPower += (sample - last) * (sample - last);
            last = sample;
        }
        offset = std::abs(sum) / static_cast<double>(samples.size());
        mean = 10 * std::log10(power / static_cast<double>(samples.size()));
        brightness = std::sqrt(stepPower / power) * audioRate / (2 * std::numbers::pi);
    }

    [[nodiscard]] std::string text() const {
        return fmt::format("peak {:.1f} dB, mean {:.1f} dB, offset {:.5f}, brightness {:.0f} Hz",
                           peak, mean, offset, brightness);
    }

    double peak;
    double mean = 0;
    double offset = 0;
    double brightness = 0; ///< the root mean square of its frequencies
};

void checkShippedEffect(const std::string& name, const Samples& samples) {
    const Levels levels{samples};
    BOOST_TEST_MESSAGE(name << ": " << levels.text());
    BOOST_TEST_CONTEXT(name << ": " << levels.text()) {
        BOOST_TEST((levels.peak > -26 && levels.peak < -3));
        BOOST_TEST(levels.offset < 0.001);
        BOOST_TEST(levels.brightness < 3500);
        BOOST_TEST(std::abs(samples.front()) + std::abs(samples.back()) < 0.0002F);
    }
}

void checkShippedTune(const std::string& name, const Samples& samples) {
    const Levels levels{samples};
    const float seam = std::abs(samples.front() - samples.back());
    const std::string text = fmt::format("{}: {}, seam {:.4f}", name, levels.text(), seam);
    BOOST_TEST_MESSAGE(text);
    BOOST_TEST_CONTEXT(text) {
        BOOST_TEST((levels.peak < -6 && levels.mean > -29 && levels.mean < -22));
        BOOST_TEST(levels.offset < 0.0001);
        BOOST_TEST(levels.brightness < 1500);
        BOOST_TEST(seam <= std::max(largestStepOf(std::span{samples}.last(200)), 0.0002F));
    }
}

BOOST_AUTO_TEST_SUITE(synthesis)

BOOST_AUTO_TEST_CASE(aWaveIsInTuneAndHasNoAlias) {
    for (const char* wave : {"triangle", "square", "pulse", "saw"}) {
        const Samples samples = sideOf(
            synthesise(readEffect(fmt::format("{} pitch=A6 shift=12 length=0.2", wave), "f")), 0);
        BOOST_TEST(strengthAt(samples, 3520) > 0.15, wave);
        for (const int harmonic : {7, 9, 10, 11}) {
            BOOST_TEST(strengthAt(samples, audioRate - harmonic * 3520) < 0.0001, wave);
        }
    }
}

BOOST_AUTO_TEST_CASE(aBarsWordsShareItsTime) {
    const Score score = readTune(smallTune, "f");
    std::string notes;
    for (const Note& note : score.notes) {
        notes +=
            fmt::format("{}+{}:{:.0f}*{} ", note.start, note.length, note.pitch, note.strength);
    }
    BOOST_TEST(notes == "0+1:440*1 1.5+0.5:554*0.5 1.5+0.5:156*0.5 2+1:440*1 3.5+0.5:554*0.5 "
                        "3.5+0.5:156*0.5 0+2:440*1 2+2:440*1 4+2:440*1 ");
    BOOST_TEST(score.loopSeconds == 6);
    BOOST_TEST(
        readTune("tempo 60\nbeats 1\nswing .5\ninstrument a\nsaw\npattern p\na . x\norder p", "f")
            .notes.at(0)
            .start == 0.75);
}

BOOST_AUTO_TEST_CASE(whatRingsPastALoopsEndIsAtItsStart) {
    const std::string tune = "tempo 240\ninstrument a\nsaw length=0.6 echo=0.5 room=0.5\n"
                             "pattern p\na . . . C3\norder p";
    const Samples once = sideOf(synthesise(readTune(tune, "f")), 0);
    const Samples twice = sideOf(synthesise(readTune(tune + " p", "f")), 0);
    BOOST_REQUIRE(twice.size() == 2 * once.size());
    Samples difference(once.size());
    std::ranges::transform(once, std::span{twice}.last(once.size()), difference.begin(),
                           std::minus{});
    BOOST_TEST(peakOf(std::span{once}.first(400)) > 0.1F);
    BOOST_TEST(peakOf(difference) < 0.0001F);
}

BOOST_AUTO_TEST_CASE(aFileReadsTheSameHoweverItWasSaved) {
    const Clip clean = synthesise(readEffect("saw pitch=F#3>200\nnoise", "f"));
    for (const char* text : {"\xef\xbb\xbfsaw pitch=F#3>200 \r\n\r\nnoise\r\n",
                             "# звук\n\tsaw\tpitch=F#3>+200.0 # up\nnoise"}) {
        BOOST_CHECK(synthesise(readEffect(text, "f")).samples == clean.samples);
    }
}

BOOST_AUTO_TEST_CASE(aMistakeIsNamedWithItsPlace) {
    const std::map<std::string, std::string> effects{
        {"", "f:1:1: an effect needs a tone"},
        {"sine\nsqare", "f:2:1: 'sqare' is not a wave"},
        {"saw volum=1", "f:1:5: a tone has no setting 'volum'; did you mean 'volume'?"},
        {"saw pan=nan", "f:1:9: pan must be a number from -1 to 1, not 'nan'"},
        {"saw pitch=C4>H4", "f:1:14: a frequency"},
        {"saw pan = 1", "f:1:5: a setting is written with no spaces"},
        {"saw at=1 at=2", "f:1:10: 'at' is set twice"},
        {"saw at=9 length=2", "f:1:1: an effect may last at most 10 seconds"}};
    for (const auto& [text, start] : effects) {
        BOOST_TEST(faultIn(readEffect, text).substr(0, start.size()) == start);
    }
    const std::map<std::string, std::string> endings{
        {"order r", "f:9:7: there is no pattern 'r'"},
        {"b C4", "f:9:1: there is no instrument 'b'"},
        {"a C4 H4", "f:9:6: 'H4' is not a note"},
        {"a x | x", "f:5:3: 'a' has 2 bars here, which cannot be repeated to fill the 3 of 'p+q'"},
        {"pattern r\na -", "f:10:3: there is no note here"},
        {"pattern p", "f:9:9: the pattern 'p' is defined twice"},
        {"tempo 20\nbeats 16\norder q", "f:11:7: a tune may last at most 180 seconds"}};
    for (const auto& [ending, start] : endings) {
        BOOST_TEST(faultIn(readTune, std::string{smallTune} + ending).substr(0, start.size()) ==
                   start);
    }
    std::string flood = "instrument a\nsine length=10\npattern p\na";
    for (int i = 0; i < 500; ++i) {
        flood += " x";
    }
    BOOST_TEST(
        faultIn(readTune, flood + "\norder p").starts_with("f:5:7: a tune may have at most"));
}

BOOST_AUTO_TEST_CASE(aDamagedTuneIsReadOrRefused) {
    std::mt19937 random{9};
    int accepted = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string text{smallTune};
        text.replace(random() % text.size(), random() % 3, 1, " \n|%-+(#=0\xff"[random() % 11]);
        const std::string fault = faultIn(readTune, text);
        accepted += fault == "accepted" ? 1 : 0;
        BOOST_TEST((fault == "accepted" || fault.starts_with("f:")), fault);
    }
    BOOST_TEST((accepted > 100 && accepted < 1900));
}

BOOST_AUTO_TEST_CASE(aVariationChangesOnlyWhatItNames) {
    const std::string tune =
        "instrument a\n sine\ninstrument b\n saw\npattern p\n a A4\norder p p\n"
        "variation low\n transpose -12\n swap a b\n tempo 60\n order p\n"
        "variation quick\n tempo 240\n";
    const Score plain = readTune(tune, "f");
    const Score low = readVariation(tune, "f", {"low"});
    BOOST_TEST((plain.notes.size() == 2U && plain.notes[0].pitch == 440 && plain.loopSeconds == 4));
    BOOST_TEST_REQUIRE(low.notes.size() == 1U);
    BOOST_TEST((low.notes[0].pitch == 220 && low.notes[0].tone == 1U && low.loopSeconds == 4));
    BOOST_TEST(readVariation(tune, "f", {"quick"}).loopSeconds == 2);
    BOOST_TEST(readVariation(tune, "f", {"other"}).notes.size() == 2U);
    BOOST_CHECK_THROW(static_cast<void>(readVariation(tune, "f", {"other", true})), Error);
}

// With --log_level=message this prints the figures in docs/sound.md.
BOOST_AUTO_TEST_CASE(everyShippedSoundIsCleanAloneAndTogether) {
    const std::map<std::string, ClipPtr> effects = shippedClips("sounds", readEffect);
    const std::map<std::string, ClipPtr> tunes = shippedClips("music", readTune);
    BOOST_TEST((effects.size() >= 39 && tunes.size() >= 6));
    for (const std::size_t side : {0, 1}) {
        for (const auto& [name, clip] : effects) {
            checkShippedEffect(name, sideOf(*clip, side));
        }
        for (const auto& [name, clip] : tunes) {
            BOOST_TEST((clip->seconds() > 40 && clip->seconds() < 70), name);
            checkShippedTune(name, sideOf(*clip, side));
        }
    }
    Mixer mixer;
    Samples heard;
    mixer.setMusic(tunes.at("boss"));
    for (int round = 0; round < 20; ++round) {
        for (const auto& [name, clip] : effects) {
            mixer.play(clip);
        }
        listen(mixer, 0.1, heard);
    }
    BOOST_TEST_MESSAGE("all at once: " << Levels{heard}.text());
    BOOST_TEST((peakOf(heard) > 0.8F && peakOf(heard) < Mixer::ceiling + 0.0001F));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
