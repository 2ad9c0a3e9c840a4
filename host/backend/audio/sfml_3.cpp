#include "backend/audio/mixer_stream.hpp"

#include <SFML/Audio/PlaybackDevice.hpp>

namespace graft::host {

bool MixerStream::start() {
    // It is what miniaudio calls the device that SFML falls back on.
    constexpr const char* pretence = "NULL Playback Device";
    if (sf::PlaybackDevice::getDevice().value_or(pretence) == pretence) {
        return false;
    }
    initialize(2, audioRate, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
    setSpatializationEnabled(false); // the mixer has panned it
    play();
    return true;
}

} // namespace graft::host
