#include "backend/sdl/subsystem.hpp"

#include "backend/sdl/system.hpp"

#include <SDL.h>

#include <mutex>
#include <stdexcept>

namespace graft::host {
namespace {

std::mutex subsystemMutex;

// All at the start, since a hint may not be set while another thread reads one.
void setSdlHints() {
    // The game relies on these, so the environment may not change them. The last makes A the
    // bottom button of a Nintendo pad too.
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    // Without these, Sony's pads do not rumble over Bluetooth.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Graft"); // in the desktop's volume control
}

bool isSdlIdle() {
    return SDL_WasInit(0) == 0;
}

} // namespace

SdlSubsystem::SdlSubsystem(std::uint32_t wanted) : flag(wanted) {
    const std::scoped_lock lock{subsystemMutex};
    if (isSdlIdle()) {
        setSdlHints();
        muteSoundLibraries();
    }
    if (SDL_InitSubSystem(flag) != 0) {
        throw std::runtime_error{SDL_GetError()};
    }
}

SdlSubsystem::~SdlSubsystem() {
    const std::scoped_lock lock{subsystemMutex};
    SDL_QuitSubSystem(flag);
    if (isSdlIdle()) {
        SDL_Quit();
    }
}

} // namespace graft::host
