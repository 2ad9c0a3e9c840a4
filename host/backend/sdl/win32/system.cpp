#include "backend/sdl/system.hpp"

#include "os/win32/api.hpp"

namespace graft::host {

// WASAPI prints nothing.
void muteSoundLibraries() {}

// SDL gets raw input and hears of new pads through hidden windows, whose messages only its video
// subsystem would dispatch. SDL_HINT_JOYSTICK_THREAD is not enough: it leaves out HIDAPI's window,
// so a PlayStation or Nintendo pad that is plugged in later would be missed.
void dispatchDeviceMessages() {
    for (MSG message{}; ::PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) {
        ::DispatchMessageW(&message);
    }
}

} // namespace graft::host
