// One oscillator through a filter and an envelope: what effects and instruments are made of.
#pragma once

#include <vector>

namespace graft::host {

enum class Wave { sine, triangle, square, pulse, saw, noise };

/// A value that glides.
struct Sweep {
    float from = 0;
    float to = 0;
};

/// Times are in seconds and frequencies in hertz. docs/sound.md explains each.
struct Tone {
    Wave wave = Wave::sine;
    Sweep pitch; ///< 0 for the note's
    Sweep shift; ///< in semitones
    Sweep lowpass;
    Sweep highpass;
    float resonance = 0;
    float glide = 0; ///< 0 for the whole length
    float at = 0;
    float length = 0; ///< 0 for the note's
    float attack = 0.003F;
    float decay = 0; ///< 0 for none
    float sustain = 0;
    float release = 0.03F;
    float vibrato = 0;
    float tremolo = 0;
    float rate = 5.5F;
    float volume = 0.3F;
    float pan = 0;
    float echo = 0;
    float room = 0;

    /// How long it sounds for a note of that length.
    [[nodiscard]] float secondsFor(float noteLength) const;
};

/// Mono, and without `at`, `pan`, `echo` and `room`. It starts and ends in silence, and has no
/// harmonic too high for the sample rate.
[[nodiscard]] std::vector<float> sound(const Tone& tone, float notePitch, float noteLength);

} // namespace graft::host
