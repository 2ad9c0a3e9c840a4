#include "backend/audio/mixer_stream.hpp"

#include <AL/al.h>
#include <AL/alc.h>

namespace graft::host {

bool MixerStream::start() {
    if (alcGetCurrentContext() == nullptr) {
        return false;
    }
    initialize(2, audioRate);
    // Or OpenAL Soft would colour the mix, as if it came from two loudspeakers in a room.
    if (alIsExtensionPresent("AL_SOFT_direct_channels") == AL_TRUE) {
        alSourcei(m_source, alGetEnumValue("AL_DIRECT_CHANNELS_SOFT"), AL_TRUE);
    }
    play();
    return true;
}

} // namespace graft::host
