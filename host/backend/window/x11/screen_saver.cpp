#include "backend/window/x11/screen_saver.hpp"

#include "backend/window/x11/display.hpp"
#include "backend/window/x11/idle_module.hpp"
#include "base/error.hpp"
#include "os/module.hpp"

namespace graft::host {

void ScreenSaver::keepOff(bool isWanted) {
    const Time now = Time::clock::now();
    if (now < due) {
        return;
    }
    due = now + period;
    if (!isWanted) {
        request.reset();
        return;
    }
    display::resetScreenSaver();
    if (!request) {
        try {
            request = loadModule<IdleModule>(folders).inhibit();
        } catch (const Error&) {
            request = nullptr; // a system without libsystemd
        }
    }
}

} // namespace graft::host
