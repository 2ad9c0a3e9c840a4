#include "world/tiles/tiles.hpp"

#include "base/error.hpp"
#include "world/physics/surfaces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

namespace graft::host {
namespace {

std::vector<Piece> piecesOfPrefab(const Prefab& prefab) {
    std::vector<Piece> pieces;
    for (const Outline& outline : prefab.outlines) {
        const std::vector<Piece> more = piecesOf(outline);
        pieces.insert(pieces.end(), more.begin(), more.end());
        if (pieces.size() > mostPieces) {
            throw Error{
                fmt::format("{}: a collision shape is past the limit of {} boxes and slopes",
                            prefab.source, mostPieces)};
        }
    }
    return pieces;
}

// What is a floor stays one, so only what is touched is turned over.
void flipShape(TileKind& kind, Flips flips) {
    Rect& touch = kind.touch;
    touch = flips.diagonal ? Rect{touch.y, touch.x, touch.h, touch.w} : touch;
    touch.x = flips.horizontal ? 1 - touch.right() : touch.x;
    touch.y = flips.vertical ? 1 - touch.bottom() : touch.y;
    if (flips.horizontal) {
        constexpr std::uint32_t walls = GRAFT_SIDE_LEFT | GRAFT_SIDE_RIGHT;
        std::swap(kind.slopeLeft, kind.slopeRight);
        kind.solid ^= std::has_single_bit(kind.solid & walls) ? walls : 0;
    }
}

bool fillsWholeCells(const TileGrid& grid, const std::vector<Piece>& pieces, bool isPlaced) {
    const Vec2 cell{grid.across.cellSize, grid.down.cellSize};
    if (pieces.size() != 1 || pieces.front().solid != allSides) {
        return false;
    }
    const Rect box = pieces.front().box;
    if (!isPlaced) {
        return box == Rect{{}, cell};
    }
    return box.w > 0 && std::fmod(box.x, cell.x) == 0 && std::fmod(box.w, cell.x) == 0 &&
           std::fmod(box.y, cell.y) == 0 && std::fmod(box.h, cell.y) == 0;
}

void keepPieces(TileGrid& grid, TileKind& kind, std::vector<Piece> pieces) {
    kind.solid = 0;
    kind.slopeLeft = kind.slopeRight = 0;
    kind.pieces = std::move(pieces);
    for (const Piece& piece : kind.pieces) {
        grid.hasPieces = true;
        if (piece.isSlope()) {
            const float rise = std::abs(piece.slopeRight - piece.slopeLeft) * piece.box.h;
            grid.steepestSlope = std::max({grid.steepestSlope, rise / piece.box.w, 1.F});
        }
    }
}

// Of a kind that is not a map's object, and so is found from its cell.
void noteOverhang(TileGrid& grid, const Prefab& prefab, const Rect& box) {
    constexpr float mostCells = 32;
    grid.overhang = std::max({grid.overhang, -box.x, -box.y, box.right() - grid.across.cellSize,
                              box.bottom() - grid.down.cellSize});
    if (grid.overhang > mostCells * std::min(grid.across.cellSize, grid.down.cellSize)) {
        throw Error{fmt::format("{}: a collision shape is past the limit of {} cells from its tile",
                                prefab.source, mostCells)};
    }
}

class TileStacker {
public:
    explicit TileStacker(TileGrid& filled) : grid(filled) {}

    void put(int column, int row, std::uint32_t kind, const Prefab& prefab) {
        const std::uint32_t below = grid.cells.at(column, row);
        grid.cells.set(column, row,
                       below == 0 || below == kind ? kind : stacked(below, kind, prefab));
    }

private:
    std::uint32_t stacked(std::uint32_t below, std::uint32_t above, const Prefab& prefab) {
        constexpr std::size_t mostStacked = std::size_t{1} << 20U;
        const auto [known, isNew] =
            stacks.try_emplace({below, above}, static_cast<std::uint32_t>(grid.kinds.size()));
        if (!isNew) {
            return known->second;
        }
        const TileKind& lower = grid.kinds[below];
        const TileKind& upper = grid.kinds[above];
        // What can be stood on speaks for the cell, and otherwise what has a type.
        const bool isLower = upper.solid == 0 && (lower.solid != 0 || upper.type == nullptr);
        const TileKind& speaker = isLower ? lower : upper;
        TileKind both;
        both.type = speaker.type;
        both.touch = speaker.touch;
        both.surface = speaker.surface;
        both.slopeLeft = (upper.isSlope() ? upper : lower).slopeLeft;
        both.slopeRight = (upper.isSlope() ? upper : lower).slopeRight;
        both.solid = lower.solid | upper.solid;
        both.stack = lower.stack.empty() ? std::vector{below} : lower.stack;
        if (std::ranges::count(both.stack, above) == 0) {
            both.stack.push_back(above);
        }
        if ((total += both.stack.size()) > mostStacked) {
            throw Error{fmt::format("{}: tiles share cells in more ways than the limit of {}",
                                    prefab.source, mostStacked)};
        }
        grid.kinds.push_back(std::move(both));
        return known->second;
    }

    TileGrid& grid;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> stacks;
    std::size_t total = 0;
};

void layObjects(TileGrid& grid, const Level& level, TileStacker& stacker) {
    constexpr std::size_t mostCovered = std::size_t{1} << 22U;
    std::size_t covered = 0;
    for (std::uint32_t kind = 1; kind <= level.prefabs.size(); ++kind) {
        const Prefab& prefab = level.prefabs[kind - 1];
        const std::optional<Rect> extent = grid.kinds[kind].extent;
        if (!extent || !grid.kinds[kind].isTile()) {
            continue;
        }
        const auto span = [](const GridAxis& axis, float start, float size) {
            return axis.cellsBetween(start, start + std::max(size - axis.skin(), 0.F));
        };
        const CellSpan columns = span(grid.across, extent->x, extent->w);
        const CellSpan rows = span(grid.down, extent->y, extent->h);
        covered += static_cast<std::size_t>(std::max(columns.last - columns.first + 1, 0)) *
                   static_cast<std::size_t>(std::max(rows.last - rows.first + 1, 0));
        if (covered > mostCovered) {
            throw Error{
                fmt::format("{}: objects that are tiles cover more than the limit of {} cells",
                            prefab.source, mostCovered)};
        }
        for (int row = rows.first; row <= rows.last; ++row) {
            for (int column = columns.first; column <= columns.last; ++column) {
                stacker.put(column, row, kind, prefab);
            }
        }
    }
}

} // namespace

void fitToMap(TileGrid& grid, TileKind& kind, const Prefab& prefab) {
    const Vec2 cell{grid.across.cellSize, grid.down.cellSize};
    std::vector<Piece> pieces = piecesOfPrefab(prefab);
    flipShape(kind, prefab.flips);
    kind.shift = prefab.shift;
    Rect box{kind.shift, cell};
    if (!pieces.empty()) {
        box = pieces.front().box;
        for (const Piece& piece : pieces) {
            box = united(box, piece.box);
        }
        kind.solid = kind.type != nullptr ? kind.solid : allSides;
    } else if (prefab.placement) { // a point, which stands for the cell above it
        const Vec2 feet = Rect{prefab.placement->box}.feet();
        box = grid.cell(grid.across.cellAt(feet.x), grid.down.cellAt(feet.y - 0.5F)).area;
    }
    if (prefab.placement) {
        kind.extent = box;
    } else if (kind.isTile()) {
        noteOverhang(grid, prefab, box);
    }
    if (pieces.empty() ? kind.shift == Vec2{}
                       : fillsWholeCells(grid, pieces, prefab.placement.has_value())) {
        return;
    }
    if (!pieces.empty() && !prefab.placement && kind.touch.w > 0) {
        kind.touch = {(box.x - kind.shift.x) / cell.x, (box.y - kind.shift.y) / cell.y,
                      box.w / cell.x, box.h / cell.y};
    }
    const bool isOneBox = pieces.size() == 1 && pieces.front().solid == allSides;
    if (pieces.empty() || (isOneBox && kind.isSlope())) {
        pieces = {{box, kind.solid, kind.slopeLeft, kind.slopeRight}};
    } else if (!kind.isSlope()) {
        for (Piece& piece : pieces) {
            piece.solid &= kind.solid;
        }
    }
    keepPieces(grid, kind, kind.solid != 0 || kind.isSlope() ? pieces : std::vector<Piece>{});
}

void layMapTiles(TileGrid& grid, const Level& level) {
    TileStacker stacker{grid};
    for (const auto& [cell, prefab] : level.stacked) {
        const auto column = static_cast<int>(cell % level.columns);
        const auto row = static_cast<int>(cell / level.columns);
        if (const TileKind& below = grid.at(column, row); grid.kinds[prefab + 1].isTile()) {
            if (!below.isTile() && below.stack.empty()) {
                grid.cells.set(column, row, 0);
            }
            stacker.put(column, row, prefab + 1, level.prefabs[prefab]);
        }
    }
    for (const Layer& layer : level.layers) {
        const auto* tiles = std::get_if<TileLayer>(&layer.content);
        if (tiles == nullptr) {
            continue;
        }
        std::vector<std::uint32_t> kindOf{0};
        for (const LayerTile& tile : tiles->tiles) {
            kindOf.push_back(grid.kinds[tile.prefab].isTile() ? tile.prefab : 0);
        }
        if (std::ranges::max(kindOf) == 0) {
            continue;
        }
        tiles->cells.forEach([&](int column, int row, std::uint16_t tile) {
            column += tiles->columnShift;
            row += tiles->rowShift;
            if (const std::uint32_t kind = kindOf[tile]; kind != 0 && grid.contains(column, row)) {
                stacker.put(column, row, kind, level.prefabs[kind - 1]);
            }
        });
    }
    layObjects(grid, level, stacker);
}

} // namespace graft::host
