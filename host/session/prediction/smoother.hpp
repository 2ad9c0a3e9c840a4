// Hides the jump of a correction: what has moved is drawn where it was, and then eased into place.
#pragma once

#include "model/frame.hpp"

#include <graft/geometry.hpp>

#include <unordered_map>

namespace graft::host {

class Smoother {
public:
    /// `corrected` is what the frame that `apply` was last given should have been.
    void noteCorrection(const Frame& corrected);
    /// For each frame that is to be shown, which is so many ticks after the last.
    void apply(Frame& frame, std::size_t ticks);

private:
    /// An object's first picture, which stands for all that it draws.
    struct Anchor {
        Vec2 feet;
        graft_image image = 0;
        std::size_t draws = 0;
    };
    using Anchors = std::unordered_map<graft_handle, Anchor>;

    [[nodiscard]] static Anchors anchorsOf(const Frame& frame);

    Anchors anchors;
    std::optional<Vec2> camera;
    std::unordered_map<graft_handle, Vec2> offsets;
    Vec2 cameraOffset;
};

} // namespace graft::host
