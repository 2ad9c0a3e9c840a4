#include "world/restore.hpp"

#include "world/columns.hpp"
#include "world/messages.hpp"
#include "world/objects.hpp"
#include "world/populate.hpp"
#include "world/tiles.hpp"

#include <fmt/core.h>

namespace graft::host {
namespace {

void require(bool isSound) {
    wire::Reader::require(isSound);
}

Slot& claim(World& world, graft_handle handle, const Identity& identity) {
    Slot* slot = world.registry.claim(handle, identity);
    require(slot != nullptr);
    return *slot;
}

void restoreBody(graft_body& body, const ObjectRecord& record, Vec2 oldDefault, Vec2 newDefault) {
    Rect place = record.position;
    if (oldDefault != newDefault && place.size() == oldDefault) {
        place = {{}, newDefault};
        place.setFeet(Rect{record.position}.feet());
    }
    body.position = place;
    body.velocity = record.velocity;
    body.facing = record.facing;
}

// Constructs the objects in the indexes that they had, and gives their slots.
std::vector<Slot*> restoreObjects(World& world, const TypeInfo& type, const PoolState& state,
                                  const std::vector<graft_name>& names) {
    std::vector<bool> isFree(state.objects.size() + state.free.size());
    for (const std::uint32_t index : state.free) {
        require(index < isFree.size() && !isFree[index]);
        isFree[index] = true;
    }
    Pool& pool = world.registry.poolOf(type);
    require(pool.extent() == 0);
    pool.reshape(static_cast<std::uint32_t>(isFree.size()), state.free);
    std::vector<Slot*> slots;
    std::uint32_t index = 0;
    for (const ObjectRecord& record : state.objects) {
        while (isFree[index]) {
            ++index;
        }
        Slot& slot = claim(world, record.handle, record.identity);
        slot.type = &type;
        slot.index = index;
        slot.object = pool.at(index);
        pool.claim(index, record.handle);
        pool.makeLive(index++);
        graft_body& body = construct(world, type, record.handle, slot.object);
        restoreBody(body, record, state.defaultSize, type.defaultSize);
        body.state = names[record.state];
        slots.push_back(&slot);
    }
    return slots;
}

void restoreColumn(World& world, const PoolState& state, const Column& column, const Field& field,
                   const std::vector<graft_name>& names, const std::vector<Slot*>& slots) {
    const bool hasNewDefault = field.propertyBit != 0 && field.defaultValue != column.defaultValue;
    CellReader cells{column, names};
    for (std::size_t i = 0; i < slots.size(); ++i) {
        std::byte* memory = slots[i]->object + field.offset;
        const bool wasGiven = (state.objects[i].givenProperties & column.propertyBit) != 0;
        slots[i]->givenProperties |= wasGiven ? field.propertyBit : 0;
        if (column.shape == field.shape && !hasNewDefault) {
            cells.read(memory);
            continue;
        }
        const Value value = cells.nextValue();
        if (hasNewDefault && !wasGiven && value == column.defaultValue) {
            continue; // untouched, so it keeps what the new constructor gave it
        }
        if (!writeValue(field.shape, memory, value, world.runtime.names, Conversion::nearest)) {
            world.runtime.warn(fmt::format("field '{}' of {} changed its type, and was reset",
                                           field.name, state.type));
        } else if (column.shape.kind != field.shape.kind) {
            world.runtime.warn(fmt::format("field '{}' of {} changed its type, and was converted",
                                           field.name, state.type));
        }
    }
}

void restorePool(World& world, PoolState state) {
    const TypeInfo* type = world.runtime.catalog.find(idOf(state.type));
    for (const ObjectRecord& record : state.objects) {
        require(isInRange(record.position) && isInRange(record.velocity));
    }
    if (type == nullptr || type->isTile() || type->table.kind != state.kind) {
        for (const ObjectRecord& record : state.objects) {
            claim(world, record.handle, record.identity);
        }
        world.dormant.push_back(std::move(state));
        return;
    }
    const std::vector<graft_name> names = internAll(state.names, world.runtime.names);
    const std::vector<Slot*> slots = restoreObjects(world, *type, state, names);
    for (const Column& column : state.columns) {
        if (const Field* field = type->findField(column.name)) {
            restoreColumn(world, state, column, *field, names, slots);
        }
    }
}

void restoreTiles(World& world, const Snapshot& snapshot) {
    makeTileKinds(world, OnMisfit::warn);
    for (const std::uint32_t stamp : snapshot.tileStamps) {
        require(stamp < world.level.stamps.size());
        world.grid.kinds[stamp + 1].name = world.level.stamps[stamp].type;
    }
    for (const auto& [cell, type] : snapshot.tileEdits) {
        require(cell < world.grid.cells.size());
        setTile(world, cell, type);
    }
}

} // namespace

void restore(World& world, Snapshot snapshot) {
    NameTable& names = world.runtime.names;
    require(isInRange(snapshot.camera.corner));
    world.clock = snapshot.clock;
    world.camera = snapshot.camera;
    world.contacts = std::move(snapshot.contacts);
    world.registry.reshape(snapshot.slots);
    for (PoolState& pool : snapshot.pools) {
        restorePool(world, std::move(pool));
    }
    for (const UnbornObject& unborn : snapshot.unborn) {
        require(unborn.cell < world.grid.cells.size() && unborn.stamp < world.level.stamps.size());
        claim(world, unborn.handle, unborn.identity);
    }
    world.unborn = std::move(snapshot.unborn);
    for (const FlagRecord& flag : snapshot.flags) {
        world.flags[idOf(flag.name)] = {names.intern(flag.name), flag.value, flag.scope};
    }
    for (const TimerRecord& timer : snapshot.timers) {
        world.timers[{timer.owner, idOf(timer.name)}] = {names.intern(timer.name), timer.ticksLeft};
    }
    for (const ModifierRecord& modifier : snapshot.modifiers) {
        setModifier(world, modifier.target, modifier.source,
                    {names.intern(modifier.stat), modifier.add, modifier.multiply});
    }
    restoreTiles(world, snapshot);
    for (const Pool& pool : world.registry.pools()) {
        pool.forEach([&](graft_handle handle, std::byte*) {
            notify(world, handle, Callback::load, &graft_type::on_load);
        });
    }
    awaken(world, OnMisfit::warn);
}

void discardSwarms(World& world, std::string_view plugin) {
    constexpr std::size_t swarm = 10000;
    std::erase_if(world.dormant, [&](const PoolState& pool) {
        if (pool.objects.size() <= swarm || pool.type.substr(0, pool.type.find('.')) != plugin) {
            return false;
        }
        world.runtime.warn(fmt::format("the {} placeholders of {} were too many to keep",
                                       pool.objects.size(), pool.type));
        for (const ObjectRecord& record : pool.objects) {
            world.registry.unregister(record.handle);
        }
        return true;
    });
}

} // namespace graft::host
