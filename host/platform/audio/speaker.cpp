#include "platform/audio/audio_module.hpp"
#include "platform/audio/decoder.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <SFML/Audio/SoundStream.hpp>
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <array>
#include <future>
#include <thread>
#include <utility>

namespace graft::host {
namespace {

// OpenAL, ALSA and JACK each complain on standard error in their own way. This gives the calling
// thread, and those that it starts, a table of files of their own in which that leads nowhere, so
// no other thread's message is lost.
void hushThisThread() {
    if (::unshare(CLONE_FILES) != 0 && ::close_range(3, ~0U, CLOSE_RANGE_UNSHARE) != 0) {
        return;
    }
    ::closefrom(3); // a copy of a pipe would keep its reader from seeing its end
    if (const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere > STDERR_FILENO) {
        ::dup2(nowhere, STDERR_FILENO);
        ::close(nowhere);
    }
}

// SFML would go on without one, and not tell.
bool hasAudioDevice() {
    ALCdevice* device = alcOpenDevice(nullptr);
    return device != nullptr && alcCloseDevice(device) == ALC_TRUE;
}

class MixerStream final : public sf::SoundStream {
public:
    explicit MixerStream(Speaker::Fill filler) : fill(std::move(filler)) {
        initialize(2, audioRate);
        // Or OpenAL Soft would colour the mix, as if it came from two loudspeakers in a room.
        if (alIsExtensionPresent("AL_SOFT_direct_channels") == AL_TRUE) {
            alSourcei(m_source, alGetEnumValue("AL_DIRECT_CHANNELS_SOFT"), AL_TRUE);
        }
    }
    MixerStream(const MixerStream&) = delete;
    MixerStream& operator=(const MixerStream&) = delete;
    ~MixerStream() override { sf::SoundStream::stop(); }

private:
    bool onGetData(Chunk& chunk) override {
        fill(samples);
        chunk = {samples.data(), samples.size()};
        return true;
    }

    void onSeek(sf::Time) override {}

    Speaker::Fill fill;
    std::array<std::int16_t, 2 * Speaker::framesPerFill> samples{};
};

/// The device's files exist only on its thread, so it is opened and closed there.
class DeviceSpeaker final : public Speaker {
public:
    explicit DeviceSpeaker(Fill fill) : thread(&DeviceSpeaker::run, this, std::move(fill)) {}
    DeviceSpeaker(const DeviceSpeaker&) = delete;
    DeviceSpeaker& operator=(const DeviceSpeaker&) = delete;
    ~DeviceSpeaker() override {
        closing.set_value();
        thread.join();
    }

    [[nodiscard]] bool waitUntilOpen() { return opened.get_future().get(); }

private:
    void run(Fill fill) {
        hushThisThread();
        if (!hasAudioDevice()) {
            opened.set_value(false);
            return;
        }
        MixerStream stream{std::move(fill)};
        const bool isOpen = alcGetCurrentContext() != nullptr;
        if (isOpen) {
            stream.play();
        }
        opened.set_value(isOpen);
        closing.get_future().wait();
    }

    std::promise<bool> opened;
    std::promise<void> closing;
    std::thread thread;
};

std::unique_ptr<Speaker> openDevice(Speaker::Fill fill) {
    auto speaker = std::make_unique<DeviceSpeaker>(std::move(fill));
    return speaker->waitUntilOpen() ? std::move(speaker) : nullptr;
}

} // namespace

extern "C"
    [[gnu::visibility("default")]] const AudioModule graftAudioModule{openDevice, decodeRecording};

} // namespace graft::host
