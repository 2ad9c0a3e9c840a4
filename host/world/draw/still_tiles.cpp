#include "world/draw/still_tiles.hpp"

#include <algorithm>
#include <bit>

namespace graft::host {

void StillTiles::forget() {
    ++generation;
    draws.clear();
    viewCells.reset();
}

void StillTiles::draw(const TileGrid& grid, const Rect& area, Frame& frame, std::size_t& drawCount,
                      const Render& render) {
    const CellSpan columns = grid.across.cellsBetween(area.x, area.right());
    const CellSpan rows = grid.down.cellsBetween(area.y, area.bottom());
    const std::array reached{columns.first, columns.last, rows.first, rows.last};
    if (viewCells == reached) {
        drawCount += viewDrawCount;
        drawSameView(frame, render);
        return;
    }
    fit(columns, rows);
    viewCells.reset();
    viewDraws.clear();
    viewDrawCount = 0;
    uncached.clear();
    grid.forEachIn(area, [&](const TileKind& kind, const graft_cell& cell) {
        if (!kind.isDrawn) {
            return;
        }
        const bool isStill = kind.type != nullptr && kind.type->has(GRAFT_TYPE_STILL) &&
                             &kind == &grid.at(cell.column, cell.row); // and so alone in its cell
        if (!isStill) {
            render(kind, cell);
        }
        if (!isStill || !drawStill(kind, cell, frame, drawCount, render)) {
            uncached.push_back({&kind, cell, viewDraws.size()});
        }
    });
    viewCells = reached;
}

void StillTiles::fit(CellSpan columns, CellSpan rows) {
    const auto roomFor = [](CellSpan span) {
        constexpr int mostCells = 256;
        return std::bit_ceil(
            static_cast<unsigned>(std::clamp(span.last - span.first + 1, 1, mostCells)));
    };
    if (roomFor(columns) > width || roomFor(rows) > height) {
        width = std::max(width, roomFor(columns));
        height = std::max(height, roomFor(rows));
        cells.assign(std::size_t{width} * height, {});
    }
}

bool StillTiles::drawStill(const TileKind& kind, const graft_cell& cell, Frame& frame,
                           std::size_t& drawCount, const Render& render) {
    constexpr std::size_t mostKept = 1U << 16U;
    CachedCell& cached = cells[(static_cast<unsigned>(cell.row) & (height - 1)) * width +
                               (static_cast<unsigned>(cell.column) & (width - 1))];
    if (cached.generation == generation && cached.column == cell.column && cached.row == cell.row) {
        for (std::uint32_t i = cached.first; i < cached.end; ++i) {
            frame.draws.push_back(draws[i]);
            viewDraws.push_back(draws[i]);
        }
        drawCount += cached.drawCount;
        viewDrawCount += cached.drawCount;
        return true;
    }
    const std::size_t countBefore = drawCount;
    const auto drawn = std::ssize(frame.draws);
    const std::size_t texts = frame.texts.size();
    const std::uint32_t lights = frame.lightCount;
    render(kind, cell);
    // A text is numbered within its frame, and a light is counted in each.
    if (frame.texts.size() != texts || frame.lightCount != lights) {
        return false;
    }
    if (draws.size() > mostKept) {
        forget();
    }
    const auto first = static_cast<std::uint32_t>(draws.size());
    draws.insert(draws.end(), frame.draws.begin() + drawn, frame.draws.end());
    viewDraws.insert(viewDraws.end(), frame.draws.begin() + drawn, frame.draws.end());
    cached = {generation,
              cell.column,
              cell.row,
              first,
              static_cast<std::uint32_t>(draws.size()),
              static_cast<std::uint32_t>(drawCount - countBefore)};
    viewDrawCount += cached.drawCount;
    return true;
}

void StillTiles::drawSameView(Frame& frame, const Render& render) const {
    const DrawCommand* done = viewDraws.data();
    const auto copyUpTo = [&](std::size_t place) {
        const DrawCommand* from = std::exchange(done, viewDraws.data() + place);
        frame.draws.insert(frame.draws.end(), from, done);
    };
    for (const UncachedTile& tile : uncached) {
        copyUpTo(tile.place);
        render(*tile.kind, tile.cell);
    }
    copyUpTo(viewDraws.size());
}

} // namespace graft::host
