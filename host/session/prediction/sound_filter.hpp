// Lets each sound through once, however often its tick is run again.
#pragma once

#include "model/cues.hpp"

#include <algorithm>

namespace graft::host {

class SoundFilter {
public:
    /// A correction may move a sound by this many ticks, and it is still the same sound.
    static constexpr std::uint64_t slack = 8;

    /// The ticks from this one on are about to be run again.
    void rollBack(std::uint64_t tick) {
        for (Played& earlier : played) {
            earlier.isUndone = earlier.isUndone || earlier.tick >= tick;
        }
    }

    /// True if the player has not heard it yet.
    [[nodiscard]] bool admit(const SoundCue& cue) {
        constexpr std::uint64_t memory = 128; // ticks
        std::erase_if(played, [&](const Played& old) { return old.tick + memory < cue.tick; });
        const auto same = std::ranges::find_if(played, [&](const Played& earlier) {
            return earlier.isUndone && earlier.sound == cue.sound &&
                   earlier.tick <= cue.tick + slack && cue.tick <= earlier.tick + slack;
        });
        if (same != played.end()) {
            *same = {cue.sound, cue.tick};
            return false;
        }
        if (played.size() >= memory * Cues::mostSounds) {
            return false;
        }
        played.push_back({cue.sound, cue.tick});
        return true;
    }

private:
    struct Played {
        AudioName sound;
        std::uint64_t tick = 0;
        bool isUndone = false;
    };

    std::vector<Played> played;
};

} // namespace graft::host
