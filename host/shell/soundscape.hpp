// What is to be heard in one frame, as plain data.
#pragma once

#include "world/cues.hpp"

namespace graft::host {

struct Soundscape {
    AudioName music;
    bool isDucked = false; ///< under a menu that has stopped play
    std::vector<SoundCue> sounds;
};

} // namespace graft::host
