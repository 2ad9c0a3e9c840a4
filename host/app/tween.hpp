// Interpolates between two ticks, for displays that do not run at 60 Hz.
#pragma once

#include "media/render/display_list.hpp"

#include <graft/geometry.hpp>

#include <memory>
#include <vector>

namespace graft::host {

class Tween {
public:
    /// What moves further in one tick has teleported, and is not interpolated.
    static constexpr float longestStep = 12;
    static constexpr float longestCameraStep = 40;

    /// Call it for each frame shown, with the world's latest. A rewind, a restart and a new level
    /// all turn the tick back, and so are cuts.
    void update(const std::shared_ptr<const Frame>& frame, std::uint64_t tick);

    /// Moves a fresh list of the latest frame back by `lead` ticks, from 0 to 1, in whole pixels.
    void interpolate(DisplayList& list, double lead);

private:
    struct Move {
        std::size_t draw = 0;
        Vec2 step; ///< in whole pixels
        float turn = 0;
    };

    void findMoves();

    std::shared_ptr<const Frame> latest; ///< null if it cannot be interpolated
    /// Kept until `findMoves` has matched its commands, which at 60 Hz is never needed.
    std::shared_ptr<const Frame> previous;
    Vec2 lastCamera;
    std::uint64_t lastTick = 0;
    float ticks = 1; ///< between the last two frames
    Vec2 cameraStep;
    std::vector<Move> moves;
};

} // namespace graft::host
