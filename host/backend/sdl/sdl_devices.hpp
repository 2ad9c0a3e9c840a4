// The functions of the SdlModule.
#pragma once

#include "backend/sdl/sdl_module.hpp"

namespace graft::host {

[[nodiscard]] std::unique_ptr<Gamepads> openSdlGamepads(Gamepads::OnUnknown onUnknown);
[[nodiscard]] std::unique_ptr<Speaker> openSdlSpeaker(Speaker::Fill fill);

} // namespace graft::host
