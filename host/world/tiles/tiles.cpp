#include "world/tiles/tiles.hpp"

#include "world/objects/objects.hpp"

namespace graft::host {
namespace {

graft_tile_shape askShape(World& world, const TileKind& kind) {
    graft_tile_shape shape{sizeof(graft_tile_shape), 0, {}, 0, 0, {1, 0}};
    const auto isFraction = [](float height) { return height >= 0 && height <= 1; };
    world.runtime.call(*kind.type, Callback::shape, 0, [&] {
        kind.type->table.tile_shape(kind.object, &shape);
        if (!isFraction(shape.slope_left) || !isFraction(shape.slope_right) ||
            !isUsable(shape.surface)) {
            world.runtime.blame("a slope's heights must be from 0 to 1, and a surface's grip and "
                                "speed within 10,000");
        }
    });
    return shape;
}

void readShape(World& world, TileKind& kind) {
    const graft_tile_shape& shape = kind.declared = askShape(world, kind);
    kind.solid = shape.solid;
    kind.touch = shape.touch;
    kind.slopeLeft = shape.slope_left;
    kind.slopeRight = shape.slope_right;
    kind.surface = shape.surface;
    if (TileGrid& grid = world.grid; kind.isSlope()) {
        const float rise = std::abs(kind.slopeRight - kind.slopeLeft) * grid.down.cellSize;
        grid.steepestSlope = std::max({grid.steepestSlope, rise / grid.across.cellSize, 1.F});
    }
}

void makeTileObject(World& world, TileKind& kind, const TypeInfo& type, const Prefab& prefab,
                    OnMismatch onMismatch) {
    const PrefabProperties properties{world, type, prefab, onMismatch};
    // It has no handle and is never live, so no update, query or message reaches it.
    Pool& pool = world.registry.poolOf(type);
    std::byte* object = pool.claim(pool.allocate(), 0);
    construct(world, type, 0, object);
    properties.applyTo(object);
    kind.type = &type;
    kind.object = object;
    kind.name = prefab.type;
    if (type.table.on_load != nullptr) {
        world.runtime.call(type, Callback::load, 0, [&] { type.table.on_load(object); });
    }
}

// False if the cells must be laid again.
bool remakeTileObjects(World& world, OnMismatch onMismatch) {
    TileGrid& grid = world.grid;
    bool isSame = grid.edits.empty();
    for (std::size_t i = 0; isSame && i < world.level.prefabs.size(); ++i) {
        if (TileKind& kind = grid.kinds[i + 1]; kind.type != nullptr) {
            makeTileObject(world, kind, *kind.type, world.level.prefabs[i], onMismatch);
            isSame = kind.type->table.tile_shape == nullptr ||
                     wire::encode(askShape(world, kind)) == wire::encode(kind.declared);
        }
    }
    return isSame;
}

void makeKind(World& world, std::size_t index, const Prefab& prefab, OnMismatch onMismatch) {
    TileGrid& grid = world.grid;
    TileKind& kind = grid.kinds[index];
    const TypeInfo* type = world.runtime.catalog.find(idOf(prefab.type));
    if (type != nullptr && !type->isTile()) {
        kind.name.clear();
        return;
    }
    if (type != nullptr) {
        makeTileObject(world, kind, *type, prefab, onMismatch);
        if (type->table.tile_shape != nullptr) {
            readShape(world, kind);
        }
        grid.hasTouchTiles = grid.hasTouchTiles || type->table.touch_cell != nullptr;
        grid.drawMargin = std::max(grid.drawMargin, type->table.draw_margin);
    }
    kind.isDrawn = !kind.name.empty() && prefab.isDrawnByPlugin && !prefab.isHidden;
    grid.hasDrawnTiles = grid.hasDrawnTiles || kind.isDrawn;
    fitToMap(grid, kind, prefab);
}

std::uint32_t editedKind(World& world, const std::string& type) {
    TileGrid& grid = world.grid;
    const auto [known, isNew] =
        grid.editedKinds.try_emplace(type, static_cast<std::uint32_t>(grid.kinds.size()));
    if (isNew) {
        grid.kinds.emplace_back().name = type;
        makeKind(world, known->second, {type, {}, {}, {}}, OnMismatch::warn);
    }
    return known->second;
}

[[gnu::noinline]] void addPiecesOfCell(const TileGrid& grid, const Rect& area,
                                       graft_tile_shape& shape) {
    grid.forEachPieceNear({area.center(), {}}, [&](const Piece& piece, const TileKind&) {
        const bool isHere = piece.box.grown(grid.down.skin()).overlaps(area.grown(-0.5F));
        shape.solid |= isHere ? piece.solid : 0;
        if (isHere && piece.isSlope()) {
            const auto height = [&](float x) {
                return std::clamp((area.bottom() - piece.surfaceAt(x)) / area.h, 0.F, 1.F);
            };
            shape.slope_left = height(area.x);
            shape.slope_right = height(area.right());
        }
    });
}

} // namespace

void makeTiles(World& world, OnMismatch onMismatch, std::span<const std::uint32_t> known) {
    if (world.grid.isLaid) {
        if (remakeTileObjects(world, onMismatch)) {
            return;
        }
        destroyTileObjects(world);
        world.grid = TileGrid{world.level};
    }
    const std::vector<Prefab>& prefabs = world.level.prefabs;
    for (const std::uint32_t prefab : known) {
        world.grid.kinds[prefab + 1].name = prefabs[prefab].type;
    }
    for (std::size_t i = 0; i < prefabs.size(); ++i) {
        makeKind(world, i + 1, prefabs[i], onMismatch);
    }
    layMapTiles(world.grid, world.level);
    world.grid.isLaid = true;
}

void destroyTileObjects(World& world) {
    for (TileKind& kind : world.grid.kinds) {
        if (kind.object != nullptr) {
            destroyUnblamed(world, *kind.type, std::exchange(kind.object, nullptr));
        }
    }
}

void setTile(World& world, int column, int row, const std::string& type) {
    world.grid.cells.set(column, row, type.empty() ? 0 : editedKind(world, type));
    world.grid.edits[{row, column}] = type;
    world.floorRuns.forget();
    world.stillTiles.forget();
}

void readShapeOfCell(const TileGrid& grid, int column, int row, graft_tile_shape& shape) {
    const TileKind* top = grid.contains(column, row) ? &grid.at(column, row) : nullptr;
    if (top == nullptr ||
        (top->type == nullptr && top->solid == 0 && top->pieces.empty() && top->stack.empty())) {
        shape = {};
        return;
    }
    shape.solid = top->solid;
    shape.touch = top->touch;
    shape.slope_left = top->slopeLeft;
    shape.slope_right = top->slopeRight;
    shape.surface = top->surface;
    if (grid.hasPieces) {
        addPiecesOfCell(grid, grid.cell(column, row).area, shape);
    }
}

} // namespace graft::host
