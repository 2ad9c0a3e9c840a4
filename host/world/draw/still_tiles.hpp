// What the cells of still tiles drew when they were last asked, so that they need not be again.
#pragma once

#include "model/frame.hpp"
#include "world/tiles/tile_grid.hpp"

#include <functional>

namespace graft::host {

class StillTiles {
public:
    /// Adds one tile's commands to the frame.
    using Render = std::function<void(const TileKind& kind, const graft_cell& cell)>;

    /// A cell has been set, which any still tile may show.
    void forget();

    /// Adds the commands of the tiles that `area` reaches, calling `render` for all but those that
    /// are still and known.
    void draw(const TileGrid& grid, const Rect& area, Frame& frame, const Render& render);

private:
    struct Known {
        std::uint64_t edition = 0;
        int column = 0;
        int row = 0;
        std::uint32_t first = 0; ///< in `draws`
        std::uint32_t end = 0;
    };

    /// A tile that is asked in every frame.
    struct Lively {
        const TileKind* kind;
        graft_cell cell;
        std::size_t place; ///< so many of `viewDraws` come before it
    };

    void fit(CellSpan columns, CellSpan rows);
    /// False if what it drew cannot be kept.
    bool drawStill(const TileKind& kind, const graft_cell& cell, Frame& frame,
                   const Render& render);
    void drawSameView(Frame& frame, const Render& render) const;

    // There is a place for each cell of a view, which the cell that scrolls in takes over.
    unsigned width = 0; ///< a power of two, as `height` is
    unsigned height = 0;
    std::uint64_t edition = 1;
    std::vector<Known> cells;
    std::vector<DrawCommand> draws;

    // Most frames show the same cells as the last did, and then need not look at them.
    std::optional<std::array<int, 4>> viewCells;
    std::vector<DrawCommand> viewDraws;
    std::vector<Lively> lively;
};

} // namespace graft::host
