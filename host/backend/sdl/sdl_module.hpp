// Gamepads and sound output, through SDL. It is a module: see os/module.hpp.
#pragma once

#include "backend/audio/speaker.hpp"
#include "backend/gamepad/gamepads.hpp"

#include <memory>

namespace graft::host {

/// The pads and the speaker may be on different threads, and come and go in any order.
struct SdlModule {
    static constexpr const char* library = "sdl";
    static constexpr const char* symbol = "graftSdlModule";

    /// Throws a std::runtime_error if SDL cannot start.
    std::unique_ptr<Gamepads> (*openGamepads)(Gamepads::OnUnknown onUnknown);
    /// Null if there is no device. Nothing is printed either way.
    std::unique_ptr<Speaker> (*openSpeaker)(Speaker::Fill fill);
};

} // namespace graft::host
