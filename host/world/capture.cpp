#include "world/capture.hpp"

#include "world/columns.hpp"
#include "world/objects.hpp"
#include "world/saved.hpp"

namespace graft::host {
namespace {

PoolState capturePool(World& world, const Pool& pool) {
    const TypeInfo& type = pool.type();
    PoolState state{type.name, type.table.kind, type.defaultSize, pool.freeIndexes(), {}, {}, {}};
    state.objects.reserve(pool.extent() - state.free.size());
    std::vector<std::size_t> plain;
    std::vector<std::size_t> others;
    for (const Field& field : type.fields) {
        (isPlain(field.shape) ? plain : others).push_back(state.columns.size());
        state.columns.push_back(
            {field.name, field.shape, field.propertyBit, field.defaultValue, {}});
        state.columns.back().cells.reserve(state.objects.capacity() * field.shape.width);
    }
    // Plain fields go a column at a time, for as many objects as stay in the cache.
    constexpr std::size_t batchSize = 128;
    std::vector<const std::byte*> batch;
    const auto finishBatch = [&] {
        for (const std::size_t i : plain) {
            appendCells(state.columns[i], batch, type.fields[i].offset);
        }
        batch.clear();
    };
    NameIndex names{state.names};
    // Marked as the plugin's, since a name that it has overwritten would crash here.
    world.runtime.call(type, Callback::hostCheck, 0, [&] {
        pool.forEach([&](graft_handle handle, std::byte* object) {
            const Slot& slot = *world.registry.find(handle);
            const graft_body& body = type.bodyOf(object);
            checkBody(world, type, handle, body);
            state.objects.push_back({handle, slot.identity, slot.givenProperties, body.position,
                                     body.velocity, names.of(body.state), body.facing});
            for (const std::size_t i : others) {
                appendCell(state.columns[i], object + type.fields[i].offset, names);
            }
            batch.push_back(object);
            if (batch.size() == batchSize) {
                finishBatch();
            }
        });
    });
    finishBatch();
    return state;
}

} // namespace

Snapshot capture(World& world) {
    Snapshot snapshot;
    snapshot.clock = world.clock;
    snapshot.camera = world.camera;
    snapshot.slots = world.registry.layout();
    snapshot.unborn = world.unborn;
    snapshot.contacts = world.contacts;
    snapshot.pools = world.dormant;
    snapshot.savedFields = progressOf(world).fields;
    snapshot.bursts = world.bursts;
    snapshot.music = world.music;
    for (const Pool& pool : world.registry.pools()) {
        if (pool.extent() > 0 && !pool.type().isTile()) {
            snapshot.pools.push_back(capturePool(world, pool));
        }
    }
    std::stable_sort(snapshot.pools.begin(), snapshot.pools.end(),
                     [](const PoolState& a, const PoolState& b) { return a.type < b.type; });
    for (std::uint32_t stamp = 0; stamp < world.level.stamps.size(); ++stamp) {
        if (!world.grid.kinds[stamp + 1].name.empty()) {
            snapshot.tileStamps.push_back(stamp);
        }
    }
    for (const auto& [cell, type] : world.grid.edits) {
        snapshot.tileEdits.push_back({cell.second, cell.first, type});
    }
    for (const auto& [id, flag] : world.flags) {
        snapshot.flags.push_back({std::string{textOf(flag.name)}, flag.value, flag.scope});
    }
    for (const auto& [key, timer] : world.timers) {
        snapshot.timers.push_back({key.first, std::string{textOf(timer.name)}, timer.ticksLeft});
    }
    for (const auto& [key, modifier] : world.modifiers) {
        snapshot.modifiers.push_back({std::get<0>(key), std::string{textOf(modifier.stat)},
                                      std::get<2>(key), modifier.add, modifier.multiply});
    }
    return snapshot;
}

} // namespace graft::host
