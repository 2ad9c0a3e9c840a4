#include "world/snapshot/restore.hpp"

#include "world/objects/messages.hpp"
#include "world/objects/objects.hpp"
#include "world/objects/populate.hpp"
#include "world/snapshot/columns.hpp"
#include "world/snapshot/saved.hpp"
#include "world/snapshot/sections.hpp"
#include "world/tiles/tiles.hpp"

#include <fmt/format.h>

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
        isFree[index] = true;
    }
    Pool& pool = world.registry.poolOf(type);
    pool.reshape(static_cast<std::uint32_t>(isFree.size()), state.free);
    std::vector<Slot*> slots;
    std::uint32_t index = 0;
    for (const ObjectRecord& record : state.objects) {
        while (isFree[index]) {
            ++index;
        }
        Slot& slot = claim(world, record.handle, record.identity);
        world.registry.attachAt(record.handle, type, index);
        pool.makeLive(index++);
        graft_body& body = construct(world, type, record.handle, slot.object);
        restoreBody(body, record, state.defaultSize, type.defaultSize);
        body.state = names[record.state];
        slots.push_back(&slot);
    }
    return slots;
}

// Enums go by name, and a longer list holds all that a shorter one did, so neither counts.
bool isRetyped(const FieldShape& before, const FieldShape& now) {
    return before.kind != now.kind || before.width != now.width || before.capacity > now.capacity;
}

void convert(World& world, const PoolState& state, const Column& column, const Field& field,
             const Value& value, std::byte* memory) {
    const bool fits =
        writeValue(field.shape, memory, value, world.runtime.names, Conversion::nearest);
    if (!fits || isRetyped(column.shape, field.shape)) {
        world.runtime.warn(fmt::format("field '{}' of {} changed its type, and was {}", field.name,
                                       state.type, fits ? "converted" : "reset"));
    }
}

void restoreColumn(World& world, const PoolState& state, const Column& column, const Field& field,
                   const std::vector<graft_name>& names, const std::vector<Slot*>& slots) {
    const bool hasNewDefault = field.propertyBit != 0 && field.defaultValue != column.defaultValue;
    const bool hasSameShape = column.shape == field.shape;
    std::vector<std::byte> cell(byteSize(column.shape));
    CellReader cells{column, names};
    for (std::size_t i = 0; i < slots.size(); ++i) {
        std::byte* memory = slots[i]->object + field.offset;
        const bool wasGiven = (state.objects[i].givenProperties & column.propertyBit) != 0;
        slots[i]->givenProperties |= wasGiven ? field.propertyBit : 0;
        if (hasSameShape && !hasNewDefault) {
            cells.read(memory);
            continue;
        }
        cells.read(cell.data());
        const Value value = readValue(column.shape, cell.data());
        if (hasNewDefault && !wasGiven && value == column.defaultValue) {
            continue; // untouched, so it keeps what the new constructor gave it
        }
        if (hasSameShape) { // as bytes, since a level could not give all that play can: infinity
            std::copy(cell.begin(), cell.end(), memory);
        } else {
            convert(world, state, column, field, value, memory);
        }
    }
}

// Its cells are read only when it is inspected or its type returns, which is too late to refuse.
void keepDormant(World& world, PoolState state) {
    const std::vector<graft_name> names(state.names.size());
    for (const Column& column : state.columns) {
        std::vector<std::byte> cell(byteSize(column.shape));
        CellReader cells{column, names};
        for (std::size_t i = 0; i < state.objects.size(); ++i) {
            cells.read(cell.data());
        }
    }
    for (const ObjectRecord& record : state.objects) {
        claim(world, record.handle, record.identity);
    }
    world.dormant.push_back(std::move(state));
}

void restorePool(World& world, PoolState state) {
    const TypeInfo* type = world.runtime.catalog.find(idOf(state.type));
    // A type may be there under both a former name and its present one; one pool must then wait.
    if (type == nullptr || type->isTile() || type->table.kind != state.kind ||
        world.registry.poolOf(*type).extent() > 0) {
        keepDormant(world, std::move(state));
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

using AddedProperty = std::pair<const TypeInfo*, const Field*>;

// The level may have been giving these all along, to a build that did not have them.
std::vector<AddedProperty> addedProperties(const World& world, const Snapshot& snapshot) {
    std::vector<AddedProperty> added;
    for (const PoolState& pool : snapshot.pools) {
        const TypeInfo* type = world.runtime.catalog.find(idOf(pool.type));
        for (const Field& field :
             type != nullptr ? std::span{type->fields} : std::span<const Field>{}) {
            const auto isIt = [&](const Column& column) {
                return type->findField(column.name) == &field;
            };
            if (field.propertyBit != 0 && std::ranges::none_of(pool.columns, isIt)) {
                added.emplace_back(type, &field);
            }
        }
    }
    return added;
}

void restoreTiles(World& world, const Snapshot& snapshot) {
    for (const std::uint32_t prefab : snapshot.tilePrefabs) {
        require(prefab < world.level.prefabs.size());
    }
    makeTiles(world, OnMismatch::warn, snapshot.tilePrefabs);
    for (const auto& [column, row, type] : snapshot.tileEdits) {
        require(world.grid.contains(column, row));
        setTile(world, column, row, type);
    }
}

} // namespace

void restore(World& world, Snapshot snapshot, const std::function<void()>& addPools) {
    NameTable& names = world.runtime.names;
    world.levelState = snapshot.levelState;
    world.camera = snapshot.camera;
    world.music = snapshot.music;
    for (const Burst& burst : snapshot.bursts) {
        require(isUsable(burst.recipe));
        addBurst(world.bursts, burst);
    }
    for (auto& [key, value] : snapshot.savedFields) {
        world.savedFields[key] = std::move(value);
    }
    world.contacts = std::move(snapshot.contacts);
    world.registry.reshape(snapshot.slots);
    const std::vector<AddedProperty> added = addedProperties(world, snapshot);
    addPools();
    for (PoolState& pool : snapshot.pools) {
        restorePool(world, std::move(pool));
    }
    for (const PendingSpawn& pending : snapshot.pendingSpawns) {
        require(isInRange(pending.place) && pending.prefab < world.level.prefabs.size());
        claim(world, pending.handle, pending.identity);
    }
    world.pendingSpawns = std::move(snapshot.pendingSpawns);
    require(world.registry.isSound());
    for (const Contact& contact : world.contacts) {
        require(!world.registry.isForged(contact.first) &&
                !world.registry.isForged(contact.second));
    }
    for (const FlagRecord& flag : snapshot.flags) {
        world.flags[idOf(flag.name)] = {names.intern(flag.name), flag.value, flag.scope};
    }
    for (const TimerRecord& timer : snapshot.timers) {
        world.timers[{timer.owner, idOf(timer.name)}] = {names.intern(timer.name), timer.ticksLeft};
    }
    for (const ModifierRecord& modifier : snapshot.modifiers) {
        const Modifier restored{names.intern(modifier.stat), modifier.add, modifier.multiply};
        require(restored.isInRange());
        setModifier(world, modifier.target, modifier.source, restored);
    }
    for (const auto& [type, field] : added) {
        applyFromLevel(world, *type, *field);
    }
    restoreTiles(world, snapshot);
    restoreSections(world, snapshot.sections.items);
    reviseSavedState(world);
    for (const Pool& pool : world.registry.pools()) {
        pool.forEach([&](graft_handle handle, std::byte*) {
            notify(world, handle, Callback::load, &graft_type::on_load);
        });
    }
    spawnPending(world, OnMismatch::warn);
}

void discardExcessPlaceholders(World& world, std::string_view plugin) {
    constexpr std::size_t swarm = 10000;
    std::erase_if(world.dormant, [&](const PoolState& pool) {
        if (pool.objects.size() <= swarm || pluginOf(pool.type) != plugin) {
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
