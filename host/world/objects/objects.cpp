#include "world/objects/objects.hpp"

#include "world/objects/properties.hpp"
#include "world/scenes/hiding.hpp"

#include <graft/math.hpp>

#include <fmt/format.h>

namespace graft::host {
namespace {

[[gnu::noinline]] std::uint64_t applySpawnProperties(World& world, const TypeInfo& type,
                                                     std::byte* object,
                                                     std::span<const graft_property> properties) {
    std::uint64_t given = 0;
    for (const graft_property& property : properties) {
        const std::optional<Value> value = valueOf(property);
        const Field* field = findProperty(world.runtime, type, property.name, "spawn");
        if (field == nullptr) {
            continue;
        }
        if (value && writeValue(field->shape, object + field->offset, *value, world.runtime.names,
                                Conversion::exact)) {
            given |= field->propertyBit;
        } else {
            world.runtime.warn("spawn: " + mismatchText(type, *field));
        }
    }
    return given;
}

[[gnu::cold, gnu::noinline]] void refuseSpawn(World& world, graft_name name, const TypeInfo* type) {
    Runtime& runtime = world.runtime;
    if (type == nullptr) {
        runtime.warn(fmt::format("{}: spawn: {}", runtime.running().type->name,
                                 runtime.catalog.unknownType(textOf(name))));
    } else if (type->table.kind != GRAFT_KIND_OBJECT) {
        runtime.blame(fmt::format("it spawned '{}', which is a tile or a singleton", type->name));
    } else if (const TypeInfo& most = world.registry.fullest()->type();
               &most != type && most.plugin != runtime.running().plugin) {
        runtime.blame(most, 0,
                      fmt::format("its objects fill the limit of {}", Registry::mostObjects));
    } else {
        runtime.blame(
            fmt::format("it spawned past the limit of {} objects", Registry::mostObjects));
    }
}

[[gnu::cold, gnu::noinline]] void refuseRemoval(Runtime& runtime, const TypeInfo& type) {
    runtime.blame(fmt::format("it removed '{}', which is a singleton", type.name));
}

[[gnu::cold, gnu::noinline]] void noteRemoval(Runtime& runtime, const TypeInfo& type) {
    if (type.has(GRAFT_TYPE_ESSENTIAL) && runtime.callStack().depth > 0) {
        runtime.influence.remover = runtime.plugins[runtime.running().plugin];
    }
}

void activateNewObjects(World& world, std::size_t first, std::size_t end) {
    bool isAnyListening = false;
    for (std::size_t i = first; i < end; ++i) {
        const Slot& slot = world.registry.slotOf(world.newObjects[i]);
        isAnyListening = isAnyListening || slot.type->table.on_spawn != nullptr;
        world.registry.poolOf(*slot.type).makeLive(slot.index);
        world.locator.noteChange(*slot.type, world.newObjects[i]);
    }
    for (std::size_t i = first; isAnyListening && i < end; ++i) {
        notify(world, world.newObjects[i], Callback::spawn, &graft_type::on_spawn);
    }
}

void dispose(World& world, graft_handle handle) {
    if (world.registry.slotOf(handle).type->table.on_remove != nullptr) {
        notify(world, handle, Callback::remove, &graft_type::on_remove);
    }
    const Slot& slot = world.registry.slotOf(handle);
    // Both inside the call, since a Fault thrown between them would have it destroyed twice.
    world.runtime.call(*slot.type, Callback::destructor, handle, [&] {
        slot.type->table.destroy(slot.object);
        world.registry.unregister(handle);
    });
}

} // namespace

graft_body& construct(World& world, const TypeInfo& type, graft_handle handle, std::byte* object) {
    graft_body& body = type.bodyOf(object);
    world.runtime.call(type, Callback::constructor, handle, [&] {
        type.construct(object);
        checkBody(world, type, handle, body);
    });
    body.handle = handle;
    // A placeholder may have been given modifiers before its object was constructed.
    const auto modifier = world.modifiers.lower_bound({handle, 0, 0});
    const bool isModified =
        modifier != world.modifiers.end() && std::get<0>(modifier->first) == handle;
    body.flags = isModified ? std::uint32_t{GRAFT_BODY_MODIFIED} : 0U;
    return body;
}

void destroyUnblamed(World& world, const TypeInfo& type, std::byte* object) {
    try {
        world.runtime.call(type, Callback::destructor, type.bodyOf(object).handle,
                           [&] { type.table.destroy(object); });
    } catch (const Fault& fault) {
        world.runtime.warn(fault.type + ": " + fault.cause);
    }
}

Identity& callerIdentity(World& world) {
    Slot* slot = world.registry.find(world.runtime.running().object);
    return slot != nullptr ? slot->identity : world.levelState.tiles;
}

graft_handle spawn(World& world, graft_name typeName, Vec2 center,
                   std::span<const graft_property> properties) {
    Runtime& runtime = world.runtime;
    const TypeInfo* type = runtime.catalog.find(typeName.id);
    if (type == nullptr || type->table.kind != GRAFT_KIND_OBJECT || world.registry.isFull()) {
        refuseSpawn(world, typeName, type);
        return 0;
    }
    if (type->plugin != runtime.running().plugin) {
        noteSpawn(world, *type, properties);
    }
    Identity& parent = callerIdentity(world);
    const graft_handle handle = world.registry.reserve(
        {++world.levelState.lastId, scramble(parent.stableId, parent.children++)});
    std::byte* object = world.registry.attach(handle, *type);
    graft_rect& position = construct(world, *type, handle, object).position;
    position.x = center.x - position.w / 2;
    position.y = center.y - position.h / 2;
    if (!properties.empty()) {
        world.registry.slotOf(handle).givenProperties =
            applySpawnProperties(world, *type, object, properties);
    }
    world.newObjects.push_back(handle);
    if (type->table.on_load != nullptr) {
        notify(world, handle, Callback::load, &graft_type::on_load);
    }
    return handle;
}

void remove(World& world, graft_handle handle) {
    Registry& registry = world.registry;
    const Presence presence = registry.presenceOf(handle);
    if (presence == Presence::singleton) {
        refuseRemoval(world.runtime, *registry.slotOf(handle).type);
    } else if (presence == Presence::staying) {
        // As a level starts, the player may not yet have asked to be followed.
        if (handle == world.camera.target || world.levelState.tick == 0) [[unlikely]] {
            noteRemoval(world.runtime, *registry.slotOf(handle).type);
        }
        registry.markLeaving(handle);
        registry.expectSlot(handle);
        world.removals.push_back(handle);
    }
}

void settle(World& world) {
    std::size_t activated = 0;
    std::size_t removed = 0;
    while (activated < world.newObjects.size() || removed < world.removals.size()) {
        // Spawns come first, so that no object is removed before it has joined the world.
        if (const std::size_t end = world.newObjects.size(); activated < end) {
            if (end > Registry::mostObjects) {
                world.runtime.blame(*world.registry.find(world.newObjects[activated])->type,
                                    world.newObjects[activated],
                                    "its objects spawn each other without end");
            }
            activateNewObjects(world, std::exchange(activated, end), end);
        } else {
            if (removed + Registry::lookAhead < world.removals.size()) {
                world.registry.expectObject(world.removals[removed + Registry::lookAhead]);
            }
            dispose(world, world.removals[removed++]);
        }
    }
    world.newObjects.clear();
    world.removals.clear();
    if (removed > 0) {
        pruneHidden(world);
        std::erase_if(world.modifiers, [&](const auto& entry) {
            const auto& [target, stat, source] = entry.first;
            return !world.registry.exists(target) || !world.registry.exists(source);
        });
    }
}

} // namespace graft::host
