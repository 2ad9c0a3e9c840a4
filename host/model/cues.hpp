// What the world asks the shell to play or do, beside drawing: plain data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

/// A sound or a tune, by its name in a plugin's folder or else the game's.
struct AudioName {
    static constexpr std::size_t longest = 255;

    std::string plugin; ///< empty for a level's own music
    std::string name;   ///< empty for silence
    friend bool operator==(const AudioName&, const AudioName&) = default;
};

struct SoundCue {
    AudioName sound;
    float volume = 1; ///< from 0 to 1
    float pitch = 1;
    float pan = 0; ///< from -1, left, to 1
    std::uint64_t tick = 0;
};

/// They are no part of the world's state, and ticks that are run again give none.
struct Cues {
    static constexpr std::size_t mostSounds = 64;
    static constexpr float longestFreeze = 0.5F;

    std::vector<SoundCue> sounds;
    float freezeSeconds = 0;
};

} // namespace graft::host
