#include "backend/sdl/system.hpp"

#include <alsa/asoundlib.h>

namespace graft::host {
namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA's type
void dropAlsaError(const char*, int, const char*, int, const char*, ...) {}

} // namespace

void muteSoundLibraries() {
    snd_lib_error_set_handler(dropAlsaError);
}

// SDL reads udev's messages itself.
void dispatchDeviceMessages() {}

} // namespace graft::host
