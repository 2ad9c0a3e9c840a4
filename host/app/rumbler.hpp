// Rumbles the pad in the player's hands whenever the world shakes the picture.
#pragma once

#include "app/presentation.hpp"
#include "input/controls.hpp"

#include <optional>

namespace graft::host {

class Rumbler {
public:
    /// Call it once a frame, after the frame's cues. `isPlaying` is false in menus and replays.
    [[nodiscard]] std::optional<Rumble> update(const Presentation& presentation,
                                               const Controls& controls, bool isOn, bool isPlaying);

private:
    std::uint64_t lastTick = 0;
    bool wasOn = true;
};

} // namespace graft::host
