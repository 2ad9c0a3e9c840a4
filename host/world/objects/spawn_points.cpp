#include "world/objects/spawn_points.hpp"

#include <graft/math.hpp>

#include <algorithm>

namespace graft::host {
namespace {

using SpawnPointVisitor = std::function<void(const SpawnPoint&)>;

void visitTextCells(const Level& level, const TileGrid& grid, const std::vector<bool>& wanted,
                    const SpawnPointVisitor& visit) {
    std::vector<std::uint32_t> placed(level.prefabs.size());
    const auto visitThing = [&](std::uint32_t cell, std::uint32_t prefab) {
        const Rect box = grid.cell(static_cast<int>(cell % level.columns),
                                   static_cast<int>(cell / level.columns))
                             .area;
        visit({prefab, placedId(level.prefabs[prefab].key, placed[prefab]++), box, {}});
    };
    // By a cell's number, since a level may have millions of cells.
    std::vector<char> isWanted{0};
    isWanted.insert(isWanted.end(), wanted.begin(), wanted.end());
    auto next = level.cells.begin();
    const auto visitUpTo = [&](std::size_t count) {
        const auto end = level.cells.begin() + static_cast<std::ptrdiff_t>(count);
        const auto isWantedCell = [&](std::uint16_t number) { return isWanted[number] != 0; };
        for (; (next = std::find_if(next, end, isWantedCell)) != end; ++next) {
            visitThing(static_cast<std::uint32_t>(next - level.cells.begin()), *next - 1U);
        }
    };
    for (const StackedThing& thing : level.stacked) {
        visitUpTo(thing.cell + 1);
        if (wanted[thing.prefab]) {
            visitThing(thing.cell, thing.prefab);
        }
    }
    visitUpTo(level.cells.size());
}

void visitLayerCells(const Layer& layer, const TileLayer& tiles, const TileGrid& grid,
                     const std::vector<bool>& wanted, const SpawnPointVisitor& visit) {
    const auto isWanted = [&](const LayerTile& tile) {
        return tile.prefab != 0 && wanted[tile.prefab - 1];
    };
    if (std::ranges::none_of(tiles.tiles, isWanted)) {
        return;
    }
    tiles.cells.forEach([&](int column, int row, std::uint16_t number) {
        if (const LayerTile& tile = tiles.tiles[number - 1U]; isWanted(tile)) {
            const Rect box = Rect{grid.cell(column, row).area} + layer.offset;
            Look look = tile.look;
            look.box = Rect{look.box} + box.corner();
            const std::uint64_t place = std::uint64_t{static_cast<std::uint32_t>(row)} << 32U |
                                        static_cast<std::uint32_t>(column);
            visit({tile.prefab - 1, scramble(scramble(tiles.id, 0), place), box, look,
                   look.flips.horizontal});
        }
    });
}

} // namespace

void forEachSpawnPoint(const Level& level, const TileGrid& grid, const std::vector<bool>& wanted,
                       const SpawnPointVisitor& visit) {
    if (std::find(wanted.begin(), wanted.end(), true) == wanted.end()) {
        return;
    }
    visitTextCells(level, grid, wanted, visit);
    for (const Layer& layer : level.layers) {
        if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) {
            visitLayerCells(layer, *tiles, grid, wanted, visit);
        }
    }
    for (std::uint32_t i = 0; i < level.prefabs.size(); ++i) {
        if (const Prefab& prefab = level.prefabs[i]; wanted[i] && prefab.placement) {
            const Placement& placed = *prefab.placement;
            visit({i, placedId(prefab.key, 0), placed.box, placed.look, placed.isMirrored});
        }
    }
}

std::uint64_t placedId(std::string_view key, std::uint32_t ordinal) {
    return scramble(idOf(key), ordinal);
}

} // namespace graft::host
