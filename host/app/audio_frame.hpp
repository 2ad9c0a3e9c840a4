// What is to be heard in one frame, as plain data.
#pragma once

#include "model/cues.hpp"

namespace graft::host {

struct AudioFrame {
    AudioName music;
    bool isDucked = false; ///< under a menu that has stopped play
    std::vector<SoundCue> sounds;
};

} // namespace graft::host
