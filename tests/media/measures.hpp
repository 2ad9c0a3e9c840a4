// Measurements of sound, which stand in for ears.
#pragma once

#include "media/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace graft::host {

using Samples = std::vector<float>;

inline Samples sideOf(const Clip& clip, std::size_t side) {
    Samples samples(clip.frames());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = static_cast<float>(clip.samples[2 * i + side]) / 32767;
    }
    return samples;
}

/// Runs the mixer for that long, and adds its left side to `heard`.
inline void listen(Mixer& mixer, double seconds, Samples& heard) {
    for (const auto end = heard.size() + static_cast<std::size_t>(seconds * audioRate);
         heard.size() < end;) {
        for (const Stereo& frame : mixer.next()) {
            heard.push_back(frame.left);
        }
    }
}

inline float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// A click is a step much larger than the wave's own.
inline float largestStepOf(std::span<const float> samples) {
    float largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        largest = std::max(largest, std::abs(samples[i] - samples[i - 1]));
    }
    return largest;
}

/// The amplitude at one frequency, through a Hann window.
inline double strengthAt(std::span<const float> samples, double hertz) {
    constexpr double turn = 2 * std::numbers::pi;
    const auto count = static_cast<double>(samples.size());
    double real = 0;
    double imaginary = 0;
    double i = 0;
    for (const float sample : samples) {
        const double windowed = sample * (1 - std::cos(turn * i / count));
        real += windowed * std::cos(turn * hertz * i / audioRate);
        imaginary += windowed * std::sin(turn * hertz * i / audioRate);
        ++i;
    }
    return 2 * std::hypot(real, imaginary) / count;
}

/// It starts on a crest, as a careless recording might.
inline Clip cosineClip(double hertz, double seconds, float amplitude, int rate = audioRate) {
    Clip clip{.rate = rate, .samples = {}};
    for (int i = 0; i < std::lround(seconds * rate); ++i) {
        const double wave = std::cos(2 * std::numbers::pi * hertz * i / rate);
        clip.samples.insert(clip.samples.end(), 2, toPcm(amplitude * static_cast<float>(wave)));
    }
    return clip;
}

} // namespace graft::host
