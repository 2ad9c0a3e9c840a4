#include "world/snapshot/capture.hpp"

#include "base/hash.hpp"
#include "world/objects/objects.hpp"
#include "world/snapshot/columns.hpp"
#include "world/snapshot/saved.hpp"
#include "world/snapshot/sections.hpp"

namespace graft::host {
namespace {

// Gives each record to `take`, and puts the names and columns in `state`.
template <class Take>
void captureObjects(World& world, const Pool& pool, PoolState& state, const Take& take) {
    const TypeInfo& type = pool.type();
    std::vector<std::size_t> plain;
    std::vector<std::size_t> others;
    for (const Field& field : type.fields) {
        (isPlain(field.shape) ? plain : others).push_back(state.columns.size());
        state.columns.push_back(
            {field.name, field.shape, field.propertyBit, field.defaultValue, {}});
        state.columns.back().cells.reserve(std::size_t{pool.size()} * field.shape.width);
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
    // Run as the plugin's call, so that it is blamed if a name that it has overwritten crashes
    // here.
    world.runtime.call(type, Callback::hostCheck, 0, [&] {
        pool.forEach([&](graft_handle handle, std::byte* object) {
            // Once objects have come and gone, their slots are in no order.
            const Slot& slot = world.registry.slotOf(handle);
            const std::uint32_t ahead = slot.index + 2 * Registry::lookAhead;
            world.registry.expectSlot(pool.handleAt(std::min(ahead, pool.extent() - 1)));
            const graft_body& body = type.bodyOf(object);
            checkBody(world, type, handle, body);
            take(ObjectRecord{handle, slot.identity, slot.givenProperties, body.position,
                              body.velocity, names.of(body.state), body.facing});
            for (const std::size_t i : others) {
                appendCell(state.columns[i], object + type.fields[i].offset, names);
            }
            if (!plain.empty()) {
                batch.push_back(object);
            }
            if (batch.size() == batchSize) {
                finishBatch();
            }
        });
    });
    finishBatch();
}

/// A snapshot without the objects of its live pools.
struct Skeleton {
    Snapshot snapshot;
    std::vector<const Pool*> sources; ///< for each of its pools; null if that is dormant
};

void addPools(const World& world, Skeleton& skeleton) {
    std::vector<std::pair<PoolState, const Pool*>> pools;
    pools.reserve(world.dormant.size());
    for (const PoolState& dormant : world.dormant) {
        pools.emplace_back(dormant, nullptr);
    }
    for (const Pool& pool : world.registry.pools()) {
        if (const TypeInfo& type = pool.type(); pool.extent() > 0 && !type.isTile()) {
            pools.emplace_back(
                PoolState{
                    type.name, type.table.kind, type.defaultSize, pool.freeIndexes(), {}, {}, {}},
                &pool);
        }
    }
    std::stable_sort(pools.begin(), pools.end(),
                     [](const auto& a, const auto& b) { return a.first.type < b.first.type; });
    for (auto& [state, source] : pools) {
        skeleton.snapshot.pools.push_back(std::move(state));
        skeleton.sources.push_back(source);
    }
}

Skeleton skeletonOf(World& world) {
    Skeleton skeleton{captureAllButPools(world), {}};
    addPools(world, skeleton);
    return skeleton;
}

// Writes a struct, but has `instead` write the member `special`.
template <class Out, class Whole, class Member, class Instead>
void writeExcept(Out& out, const Whole& whole, const Member& special, const Instead& instead) {
    boost::pfr::for_each_field(whole, [&](const auto& member) {
        static_cast<const void*>(&member) == &special ? instead() : wire::write(out, member);
    });
}

/// Fills a buffer, and moves to a string when that runs out.
struct SpillingWriter {
    void append(const char* bytes, std::size_t count) {
        if (size + count > room.size()) [[unlikely]] {
            overflow.append(room.data(), std::exchange(size, 0)).append(bytes, count);
            room = {};
        } else if (count > 0) {
            std::memcpy(room.data() + size, bytes, count);
            size += count;
        }
    }

    std::span<char> room;
    std::string& overflow;
    std::size_t size = 0; ///< in `room`
};

// The records are most of a snapshot, and go straight out. A pool's names and columns follow them.
template <class Out> void writeSnapshot(Out& out, World& world, Skeleton skeleton) {
    std::vector<PoolState>& pools = skeleton.snapshot.pools;
    const auto writePool = [&](PoolState& state, const Pool& source) {
        writeExcept(out, state, state.objects, [&] {
            wire::write(out, source.size());
            captureObjects(world, source, state,
                           [&](const ObjectRecord& record) { wire::write(out, record); });
        });
    };
    writeExcept(out, skeleton.snapshot, pools, [&] {
        wire::write(out, static_cast<std::uint32_t>(pools.size()));
        for (std::size_t i = 0; i < pools.size(); ++i) {
            const Pool* source = skeleton.sources[i];
            source != nullptr ? writePool(pools[i], *source) : wire::write(out, pools[i]);
        }
    });
}

} // namespace

Snapshot captureAllButPools(World& world) {
    Snapshot snapshot;
    snapshot.levelState = world.levelState;
    snapshot.camera = world.camera;
    snapshot.slots = world.registry.layout();
    snapshot.pendingSpawns = world.pendingSpawns;
    snapshot.contacts = world.contacts;
    snapshot.savedFields = progressOf(world).fields;
    snapshot.bursts = world.bursts;
    snapshot.music = world.music;
    snapshot.sections.items = captureSections(world);
    for (std::uint32_t prefab = 0; prefab < world.level.prefabs.size(); ++prefab) {
        if (!world.grid.kinds[prefab + 1].name.empty()) {
            snapshot.tilePrefabs.push_back(prefab);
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

Snapshot capture(World& world) {
    Skeleton skeleton = skeletonOf(world);
    for (std::size_t i = 0; i < skeleton.sources.size(); ++i) {
        if (const Pool* source = skeleton.sources[i]) {
            PoolState& state = skeleton.snapshot.pools[i];
            state.objects.reserve(source->size());
            captureObjects(world, *source, state,
                           [&](const ObjectRecord& record) { state.objects.push_back(record); });
        }
    }
    return std::move(skeleton.snapshot);
}

std::string captureEncoded(World& world) {
    std::string bytes;
    writeSnapshot(bytes, world, skeletonOf(world));
    return bytes;
}

std::size_t captureEncoded(World& world, std::span<char> room, std::string& overflow) {
    SpillingWriter writer{room, overflow};
    writeSnapshot(writer, world, skeletonOf(world));
    return writer.size;
}

std::uint64_t stateHash(World& world) {
    Skeleton skeleton = skeletonOf(world);
    std::erase_if(skeleton.snapshot.sections.items, isOnlyForPictures);
    std::string bytes;
    writeSnapshot(bytes, world, std::move(skeleton));
    return contentHash(bytes);
}

} // namespace graft::host
