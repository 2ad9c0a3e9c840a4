#include "backend/sdl/sdl_devices.hpp"
#include "backend/sdl/subsystem.hpp"
#include "model/clip.hpp"

#include <SDL.h>

#include <stdexcept>
#include <utility>

namespace graft::host {
namespace {

class SdlSpeaker final : public Speaker {
public:
    explicit SdlSpeaker(Fill filler) : fill(std::move(filler)) {
        SDL_AudioSpec format{};
        format.freq = audioRate;
        format.format = AUDIO_S16SYS;
        format.channels = 2;
        format.samples = framesPerFill;
        format.userdata = this;
        format.callback = [](void* self, Uint8* bytes, int size) {
            static_cast<SdlSpeaker*>(self)->fill(
                {reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
        };
        // With no name it follows the default device, and SDL converts to what that one takes.
        device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        if (device == 0) {
            throw std::runtime_error{SDL_GetError()};
        }
        SDL_PauseAudioDevice(device, 0);
    }
    SdlSpeaker(const SdlSpeaker&) = delete;
    SdlSpeaker& operator=(const SdlSpeaker&) = delete;
    ~SdlSpeaker() override { SDL_CloseAudioDevice(device); }

    [[nodiscard]] bool isLost() const override {
        return SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED;
    }

private:
    SdlSubsystem subsystem{SDL_INIT_AUDIO};
    Fill fill;
    SDL_AudioDeviceID device = 0;
};

} // namespace

std::unique_ptr<Speaker> openSdlSpeaker(Speaker::Fill fill) {
    try {
        return std::make_unique<SdlSpeaker>(std::move(fill));
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

} // namespace graft::host
