// Most of a crowd walks along flat floors. This remembers the clear stretch that each body is on,
// so that its moves there need no look at the tiles, and end where a sweep would to the bit.
#pragma once

#include "world/tiles/tile_grid.hpp"

namespace graft::host {

/// For a grid with no slopes or shapes. A run holds for
/// any box that fits it, so the handle only says where to look, and snapshots leave runs out.
class FloorRuns {
public:
    /// Call it between moves. Fewer objects than a crowd get none.
    void makeRoom(std::size_t slots) {
        constexpr std::size_t smallestCrowd = 1024;
        runs.resize(slots < smallestCrowd ? 0 : slots);
    }
    /// The tiles have changed.
    void forget() { ++edition; }

    /// False, with nothing changed, if the move is not along the body's run. One that is has no
    /// number that is out of range.
    [[nodiscard]] bool tryMove(graft_body& body, graft_move& move) const {
        const auto slot = static_cast<std::uint32_t>(body.handle);
        if (slot >= runs.size()) {
            return false;
        }
        const Run& run = runs[slot];
        graft_rect& box = body.position;
        const float x = move.by.x == 0 ? box.x : box.x + move.by.x;
        // A NaN fails each of these.
        const bool fits = run.edition == edition && box.y == run.y && box.w == run.w &&
                          box.h == run.h && box.x >= run.left && box.x <= run.right &&
                          x >= run.left && x <= run.right && move.by.y >= 0 &&
                          move.by.y <= GRAFT_COORDINATE_LIMIT && move.flags == 0 &&
                          isInRange(move.corner_correction);
        if (!fits) {
            return false;
        }
        box.x = x;
        box.y = run.y; // it may have been -0
        move.blocked = GRAFT_SIDE_BOTTOM;
        move.ground = 0;
        move.ground_velocity = {};
        move.surface = run.surface;
        return true;
    }

    /// After a move that has ended on a tile. It looks a few cells ahead.
    void note(const TileGrid& grid, const graft_body& body, float heading) {
        if (const auto slot = static_cast<std::uint32_t>(body.handle); slot < runs.size()) {
            measure(grid, body.position, heading, runs[slot]);
        }
    }

private:
    struct Run {
        float left = 0; ///< of the box's left side, like `right`
        float right = 0;
        float y = 0;
        float w = 0;
        float h = 0;
        graft_surface surface{};
        std::uint32_t edition = 0;
    };

    void measure(const TileGrid& grid, const graft_rect& box, float heading, Run& run) const;

    std::vector<Run> runs; ///< by slot
    std::uint32_t edition = 1;
};

} // namespace graft::host
