#include "world/tiles.hpp"

#include "world/objects.hpp"

#include <limits>

namespace graft::host {
namespace {

void readShape(World& world, TileKind& kind) {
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

void makeKind(World& world, std::size_t index, const Stamp& stamp, OnMisfit onMisfit) {
    const TypeInfo* type = world.runtime.catalog.find(idOf(stamp.type));
    if (type == nullptr || !type->isTile()) {
        return;
    }
    const StampProperties properties{world, *type, stamp, onMisfit};
    // It has no handle and is never live, so no update, query or message reaches it.
    Pool& pool = world.registry.poolOf(*type);
    std::byte* object = pool.at(pool.allocate(0));
    construct(world, *type, 0, object);
    properties.applyTo(object);
    TileKind& kind = world.grid.kinds[index];
    kind.type = type;
    kind.object = object;
    kind.name = stamp.type;
    if (type->table.on_load != nullptr) {
        world.runtime.call(*type, Callback::load, 0, [&] { type->table.on_load(object); });
    }
    if (type->table.tile_shape != nullptr) {
        readShape(world, kind);
    }
    world.grid.hasTouchTiles = world.grid.hasTouchTiles || type->table.touch_cell != nullptr;
}

std::uint16_t editedKind(World& world, const std::string& type) {
    std::vector<TileKind>& kinds = world.grid.kinds;
    std::size_t index = world.level.stamps.size() + 1;
    while (index < kinds.size() && kinds[index].name != type) {
        ++index;
    }
    if (index > std::numeric_limits<std::uint16_t>::max()) {
        throw std::length_error{"there are too many kinds of tile"};
    }
    if (index == kinds.size()) {
        kinds.emplace_back().name = type;
        makeKind(world, index, {type, {}, {}, {}}, OnMisfit::warn);
    }
    return static_cast<std::uint16_t>(index);
}

} // namespace

void makeTileKinds(World& world, OnMisfit onMisfit) {
    for (std::size_t i = 0; i < world.level.stamps.size(); ++i) {
        makeKind(world, i + 1, world.level.stamps[i], onMisfit);
    }
}

void setTile(World& world, std::uint32_t cell, const std::string& type) {
    world.grid.cells.at(cell) = type.empty() ? std::uint16_t{0} : editedKind(world, type);
    world.grid.edits[cell] = type;
}

} // namespace graft::host
