#include "backend/sdl/sdl_devices.hpp"

#include <boost/config.hpp>

namespace graft::host {

extern "C" BOOST_SYMBOL_EXPORT const SdlModule graftSdlModule{openSdlGamepads, openSdlSpeaker};

} // namespace graft::host
