// Rumbles the pad in the player's hands whenever the world shakes the picture.
#pragma once

#include "app/screen_context.hpp"

#include <optional>

namespace graft::host {

class Rumbler {
public:
    /// Call it once a frame, after the frame's cues.
    [[nodiscard]] std::optional<Rumble> update(const ScreenContext& context, bool isPlaying);

private:
    std::uint64_t lastTick = 0;
    bool wasOn = true;
};

} // namespace graft::host
