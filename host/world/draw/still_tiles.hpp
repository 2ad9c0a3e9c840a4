// A cache of what still tiles drew, so that their plugins are not called in every frame.
#pragma once

#include "model/frame.hpp"
#include "world/tiles/tile_grid.hpp"

#include <functional>

namespace graft::host {

class StillTiles {
public:
    /// Adds one tile's commands to the frame.
    using Render = std::function<void(const TileKind& kind, const graft_cell& cell)>;

    /// Call it when a cell is set, since a still tile's look may depend on any cell.
    void forget();

    /// Adds the commands of the tiles that `area` reaches, calling `render` for all but those that
    /// are still and cached. `render` adds to `drawCount`, and a cached tile adds what it did then.
    void draw(const TileGrid& grid, const Rect& area, Frame& frame, std::size_t& drawCount,
              const Render& render);

private:
    struct CachedCell {
        std::uint64_t generation = 0;
        int column = 0;
        int row = 0;
        std::uint32_t first = 0; ///< in `draws`
        std::uint32_t end = 0;
        std::uint32_t drawCount = 0; ///< even if its commands were discarded
    };

    /// A tile whose plugin is called in every frame.
    struct UncachedTile {
        const TileKind* kind;
        graft_cell cell;
        std::size_t place; ///< so many of `viewDraws` come before it
    };

    void fit(CellSpan columns, CellSpan rows);
    /// False if what it drew cannot be kept.
    bool drawStill(const TileKind& kind, const graft_cell& cell, Frame& frame,
                   std::size_t& drawCount, const Render& render);
    void drawSameView(Frame& frame, const Render& render) const;

    // There is a place for each cell of a view, which the cell that scrolls in takes over.
    unsigned width = 0; ///< a power of two, as `height` is
    unsigned height = 0;
    std::uint64_t generation = 1;
    std::vector<CachedCell> cells;
    std::vector<DrawCommand> draws;

    // Most frames show the same cells as the last did, and then need not look at them.
    std::optional<std::array<int, 4>> viewCells;
    std::vector<DrawCommand> viewDraws;
    std::size_t viewDrawCount = 0; ///< of the cached tiles
    std::vector<UncachedTile> uncached;
};

} // namespace graft::host
