// Turns a score into sound.
#pragma once

#include "media/audio/score.hpp"
#include "model/clip.hpp"

#include <stop_token>

namespace graft::host {

/// What rings on past a loop's end is heard at its start, so it has no seam. A score that would
/// clip is turned down as a whole. Once `stop` is requested, the result is empty.
[[nodiscard]] Clip synthesise(const Score& score, const std::stop_token& stop = {});

} // namespace graft::host
