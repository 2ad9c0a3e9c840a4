// The life of an object: construction, spawning, callbacks and removal.
#pragma once

#include "world/world.hpp"

#include <span>

namespace graft::host {

/// Blames the object's plugin, and gives false, if its position or velocity is NaN or huge.
inline bool checkBody(World& world, const TypeInfo& type, graft_handle handle,
                      const graft_body& body) {
    if (isInRange(body.position, body.velocity)) [[likely]] {
        return true;
    }
    world.runtime.blame(type, handle, "its position or velocity is NaN or huge");
    return false;
}

/// Calls one of an object's callbacks, if the object is there and its type has that callback.
template <class Function, class... Arguments>
void notify(World& world, graft_handle handle, Callback callback, Function graft_type::*function,
            Arguments... arguments) {
    const Slot* slot = world.registry.find(handle);
    if (slot != nullptr && slot->type->table.*function != nullptr) {
        const TypeInfo& type = *slot->type;
        std::byte* object = slot->object;
        world.runtime.call(type, callback, handle, [&] {
            (type.table.*function)(object, arguments...);
            checkBody(world, type, handle, type.bodyOf(object));
            world.locator.noteChange(type, handle);
        });
    }
}

/// Runs the constructor on memory from the type's pool.
graft_body& construct(World& world, const TypeInfo& type, graft_handle handle, std::byte* object);

/// As a world ends, when a fault can be no more than a warning.
void destroyUnblamed(World& world, const TypeInfo& type, std::byte* object);

/// The identity that the running callback draws random numbers and spawns with.
Identity& callerIdentity(World& world);

/// For a plugin's callback. The object is constructed at once, and joins the world in `settle`.
graft_handle spawn(World& world, graft_name typeName, Vec2 center,
                   std::span<const graft_property> properties);

/// For a plugin's callback. The object goes in `settle`.
void remove(World& world, graft_handle handle);

/// Carries out the spawns and removals asked for so far, and those that they ask for in turn.
void settle(World& world);

} // namespace graft::host
