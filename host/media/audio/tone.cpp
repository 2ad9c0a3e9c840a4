#include "media/audio/tone.hpp"

#include "model/clip.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace graft::host {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;
constexpr float highestHarmonic = 18000;
/// Pitch, filters and envelope are worked out once in this many frames.
constexpr std::size_t controlFrames = 32;

/// One cycle of each wave, summed from 1, 2, 4... harmonics.
class WaveTables {
public:
    static constexpr std::size_t cycle = 2048;
    using Table = std::array<float, cycle + 1>;

    WaveTables() : tables(waves * levels) {
        Table sine{};
        for (std::size_t i = 0; i <= cycle; ++i) {
            sine[i] = std::sin(2 * halfTurn * static_cast<float>(i) / cycle);
        }
        for (std::size_t index = 0; index < tables.size(); ++index) {
            for (std::size_t n = 1; n <= std::size_t{1} << (index % levels); ++n) {
                const float strength = strengthOf(static_cast<Wave>(index / levels), n);
                for (std::size_t i = 0; i <= cycle && strength != 0; ++i) {
                    tables[index][i] += strength * sine[i * n % cycle];
                }
            }
        }
    }

    [[nodiscard]] const Table& of(Wave wave, float pitch) const {
        const int level = std::clamp(std::ilogb(highestHarmonic / pitch), 0, int{levels} - 1);
        return tables[static_cast<std::size_t>(wave) * levels + level];
    }

private:
    static constexpr std::size_t waves = static_cast<std::size_t>(Wave::noise);
    static constexpr std::size_t levels = 8;

    // Scaled so that the waves are about as loud as each other.
    static float strengthOf(Wave wave, std::size_t harmonic) {
        const auto n = static_cast<float>(harmonic);
        const bool isOdd = harmonic % 2 == 1;
        switch (wave) {
        case Wave::triangle:
            return isOdd ? 0.9F * std::sin(n * halfTurn / 2) / (n * n) : 0;
        case Wave::square:
            return isOdd ? 0.8F / n : 0;
        case Wave::pulse:
            return 0.9F * std::sin(n * halfTurn / 4) / n;
        case Wave::saw:
            return 0.65F / n;
        default:
            return harmonic == 1 ? 1 : 0;
        }
    }

    std::vector<Table> tables;
};

class Oscillator {
public:
    Oscillator(Wave shape, std::uint32_t seed) : wave(shape), random(seed) {}

    void tune(float pitch) {
        static const WaveTables tables;
        if (wave != Wave::noise) {
            table = &tables.of(wave, pitch);
            step = static_cast<std::uint32_t>(double{pitch} / audioRate * 0x1p32);
        }
    }

    float next() {
        if (table == nullptr) {
            return static_cast<float>(random()) * 0x1p-30F - 1;
        }
        constexpr std::uint32_t perEntry = (std::uint64_t{1} << 32U) / WaveTables::cycle;
        const std::uint32_t entry = phase / perEntry;
        const float part = static_cast<float>(phase % perEntry) / perEntry;
        phase += step;
        return (*table)[entry] + ((*table)[entry + 1] - (*table)[entry]) * part;
    }

private:
    Wave wave;
    std::minstd_rand random;
    const WaveTables::Table* table = nullptr;
    std::uint32_t phase = 0;
    std::uint32_t step = 0;
};

/// Two poles in state-variable form, which stays stable while its cutoff moves.
class Filter {
public:
    explicit Filter(float resonance) : damping(std::numbers::sqrt2_v<float> - 1.3F * resonance) {}

    void tune(float cutoff) {
        slope = std::tan(halfTurn * cutoff / audioRate);
        scale = 1 / (1 + slope * (slope + damping));
    }

    float highpass(float input) {
        const float high = (input - (damping + slope) * bandState - lowState) * scale;
        const float band = slope * high + bandState;
        bandState = slope * high + band;
        low = slope * band + lowState;
        lowState = slope * band + low;
        return high;
    }

    float lowpass(float input) {
        highpass(input);
        return low;
    }

private:
    float damping;
    float slope = 0;
    float scale = 1;
    float bandState = 0;
    float lowState = 0;
    float low = 0;
};

float easedStep(float part) {
    const float x = std::clamp(part, 0.F, 1.F);
    return x * x * (3 - 2 * x);
}

/// Evenly to the ear.
float hertzAt(Sweep sweep, float part) {
    return sweep.from == sweep.to ? sweep.from : sweep.from * std::pow(sweep.to / sweep.from, part);
}

float loudnessAt(const Tone& tone, float time, float length) {
    const float decayed = tone.decay > 0 ? std::pow(0.1F, std::min(time / tone.decay, 9.F)) : 1;
    const float held = easedStep(1 - (time - length) / tone.release);
    const float tremor = tone.tremolo * (1 - std::cos(2 * halfTurn * tone.rate * time)) / 2;
    return tone.volume * easedStep(time / tone.attack) *
           (tone.sustain + (1 - tone.sustain) * decayed) * held * held * (1 - tremor);
}

} // namespace

float Tone::secondsFor(float noteLength) const {
    const float whole = (length > 0 ? length : noteLength) + release;
    return decay > 0 && sustain == 0 ? std::min(whole, 4 * decay) : whole;
}

std::vector<float> sound(const Tone& tone, float notePitch, float noteLength) {
    const float length = tone.length > 0 ? tone.length : noteLength;
    const auto blocks =
        static_cast<std::size_t>(tone.secondsFor(noteLength) * audioRate) / controlFrames + 1;
    std::vector<float> samples(blocks * controlFrames);
    Oscillator oscillator{tone.wave, 77777 + static_cast<std::uint32_t>(tone.at * 1e6F)};
    Filter lowpass{tone.resonance};
    Filter highpass{0};
    float loudness = 0;
    for (std::size_t block = 0; block < blocks; ++block) {
        const float time = static_cast<float>((block + 1) * controlFrames) / audioRate;
        const float part = std::min(1.F, time / (tone.glide > 0 ? tone.glide : length));
        // Vibrato swells, as a player's does.
        const float wobble = tone.vibrato * easedStep(time / std::min(0.4F, length / 2)) *
                             std::sin(2 * halfTurn * tone.rate * time);
        const float pitch =
            (tone.pitch.from > 0 ? hertzAt(tone.pitch, part) : notePitch) *
            std::exp2((std::lerp(tone.shift.from, tone.shift.to, part) + wobble) / 12);
        oscillator.tune(std::clamp(pitch, 1.F, highestHarmonic));
        lowpass.tune(hertzAt(tone.lowpass, part));
        highpass.tune(hertzAt(tone.highpass, part));
        const float goal = block + 1 < blocks ? loudnessAt(tone, time, length) : 0;
        const float change = (goal - loudness) / controlFrames;
        for (std::size_t i = 0; i < controlFrames; ++i) {
            float sample = oscillator.next();
            sample = tone.lowpass.from > 0 ? lowpass.lowpass(sample) : sample;
            sample = tone.highpass.from > 0 ? highpass.highpass(sample) : sample;
            samples[block * controlFrames + i] =
                sample * (loudness + change * static_cast<float>(i));
        }
        loudness = goal;
    }
    return samples;
}

} // namespace graft::host
