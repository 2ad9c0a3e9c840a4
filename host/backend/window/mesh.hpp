// Plain triangles to draw round and over the game's view, at the window's own resolution.
#pragma once

#include "model/picture.hpp"

#include <graft/geometry.hpp>

#include <memory>

namespace graft::host {

struct Mesh {
    struct Vertex {
        Vec2 position;
        Vec2 texel;
        graft_color color = 0;
        friend bool operator==(const Vertex&, const Vertex&) = default;
    };

    struct Batch {
        Rect clip; ///< in whole pixels
        std::vector<Vertex> vertices;
        bool showsArt = false; ///< in place of `texture`
        friend bool operator==(const Batch&, const Batch&) = default;
    };

    Rect viewArea; ///< the part of the window that is left for the view
    std::shared_ptr<const Picture> texture;
    std::shared_ptr<const Picture> art; ///< pixel art, which is not smoothed; it may be null
    std::vector<Batch> batches;
    friend bool operator==(const Mesh&, const Mesh&) = default;
};

} // namespace graft::host
