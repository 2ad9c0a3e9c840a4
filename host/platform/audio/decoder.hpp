// Reads recordings, inside the audio module.
#pragma once

#include "platform/audio/audio_module.hpp"

namespace graft::host {

[[nodiscard]] Decoded decodeRecording(std::string_view bytes, int longestSeconds);

} // namespace graft::host
