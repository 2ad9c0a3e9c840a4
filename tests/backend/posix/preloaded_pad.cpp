// Preloaded into the game, it plugs in a PlayStation pad for as long as the file `pad` is in the
// working folder. The file has the stick's x and a button that is down, or -1.
#include "backend/virtual_pad.hpp"

#include <dlfcn.h>

#include <fstream>
#include <utility>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int SDL_PollEvent(SDL_Event* event) {
    using graft::host::VirtualPad;
    static VirtualPad* pad = nullptr; // SDL has ended before static objects do
    float x = 0;
    int down = -1;
    if (std::ifstream file{"pad"}; !file) {
        delete std::exchange(pad, nullptr);
    } else if (file >> x >> down) {
        pad = pad != nullptr ? pad : new VirtualPad{0x054c, 0x0ce6};
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, x);
        for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
            pad->set(button, button == down);
        }
    }
    return reinterpret_cast<decltype(&SDL_PollEvent)>(dlsym(RTLD_NEXT, "SDL_PollEvent"))(event);
}
