// Sound in memory.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace graft::host {

/// Of the synthesiser, the mixer and the device, in frames a second.
inline constexpr int audioRate = 44100;

struct Stereo {
    float left = 0;
    float right = 0;

    Stereo& operator+=(Stereo other) {
        left += other.left;
        right += other.right;
        return *this;
    }
    [[nodiscard]] Stereo operator*(float gain) const { return {left * gain, right * gain}; }
    [[nodiscard]] float peak() const { return std::max(std::abs(left), std::abs(right)); }

    /// Turns down the side away from `pan`, which goes from -1 to 1.
    [[nodiscard]] Stereo panned(float pan) const {
        return {left * std::min(1.F, 1 - pan), right * std::min(1.F, 1 + pan)};
    }
};

/// A sample from -1 to 1 as 16 bits. It clips what is louder, and silences what is no number.
[[nodiscard]] inline std::int16_t toPcm(float sample) {
    const float scaled = std::isnan(sample) ? 0 : std::clamp(sample, -1.F, 1.F) * 32767;
    return static_cast<std::int16_t>(scaled + (scaled < 0 ? -0.5F : 0.5F));
}

struct Clip {
    static constexpr int lowestRate = 4000;
    static constexpr int highestRate = 192'000;

    int rate = audioRate;
    std::vector<std::int16_t> samples; ///< left, then right, for each frame

    [[nodiscard]] std::size_t frames() const { return samples.size() / 2; }
    [[nodiscard]] double seconds() const { return static_cast<double>(frames()) / rate; }
    [[nodiscard]] Stereo at(std::size_t frame) const {
        return Stereo{static_cast<float>(samples[2 * frame]),
                      static_cast<float>(samples[2 * frame + 1])} *
               (1.F / 32767);
    }
};

using ClipPtr = std::shared_ptr<const Clip>;

} // namespace graft::host
