// Frames for the moments between two ticks.
#pragma once

#include "model/frame.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

class Tween {
public:
    /// What moves further in one tick has been put there, and is not shown on the way.
    static constexpr float longestStep = 12;
    static constexpr float longestCameraStep = 40;

    /// Call it for each frame shown, with the world's latest. A rewind, a restart and a new level
    /// all turn the tick back, and so are cuts.
    void see(const Frame& frame, std::uint64_t tick);

    /// Takes the frame last seen back by `lead` ticks, from 0 to 1, to whole pixels.
    void takeBack(Frame& frame, double lead);

private:
    struct Move {
        std::size_t draw = 0;
        Vec2 step; ///< in whole pixels
        float turn = 0;
    };

    void findMoves();

    std::vector<DrawCommand> lastDraws;
    /// Of the frame before, until a frame between the two is asked for. At 60 Hz none is.
    std::vector<DrawCommand> unpaired;
    Vec2 lastCamera;
    std::uint64_t lastTick = 0;
    float ticks = 1; ///< between the last two frames
    Vec2 cameraStep;
    std::vector<Move> moves;
};

} // namespace graft::host
