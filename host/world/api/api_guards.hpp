// The checks that a plugin's call must pass before it reaches the world. Each gives null, and
// blames the caller, if the call is not allowed; given null, each passes it on.
#pragma once

#include "world/world.hpp"

#include <fmt/format.h>

namespace graft::host {

[[gnu::cold, gnu::noinline]] inline void refuseCall(Runtime& runtime, std::string_view action) {
    runtime.blame(fmt::format("{} is not allowed in {}: do it in onSpawn or update", action,
                              nameOf(runtime.running().callback)));
}

inline World* worldFor(Callback leastAllowed, std::string_view action) {
    Runtime& runtime = Runtime::active();
    if (runtime.running().callback >= leastAllowed) [[likely]] {
        return runtime.world;
    }
    refuseCall(runtime, action);
    return nullptr;
}

inline World* reading() {
    return worldFor(Callback::load, "reading the world");
}

inline World* changing() {
    World* world = worldFor(Callback::spawn, "changing the world");
    return world != nullptr && world->runtime.mayGoOn() ? world : nullptr;
}

inline World* drawing() {
    Runtime& runtime = Runtime::active();
    if (runtime.running().callback == Callback::render) [[likely]] {
        return runtime.world;
    }
    runtime.blame("drawing is allowed only in render");
    return nullptr;
}

inline World* provided(World* world, bool isSound, std::string_view cause) {
    if (world != nullptr && !isSound) [[unlikely]] {
        world->runtime.blame(cause);
        return nullptr;
    }
    return world;
}

inline World* withHandle(World* world, graft_handle handle) {
    return provided(world, world == nullptr || !world->registry.isForged(handle),
                    "it used a handle that the host never gave out");
}

inline World* withNumbers(World* world, bool areInRange) {
    return provided(world, areInRange, "it gave the host a number that is NaN or huge");
}

/// A bit that means nothing today must stay free for a later version to give a meaning.
inline World* withFlags(World* world, std::uint32_t flags, std::uint32_t known) {
    return provided(world, (flags & ~known) == 0, "it set a flag that the ABI does not have");
}

inline World* withCaller(World* world) {
    return provided(world, Runtime::active().running().object != 0,
                    "a tile cannot keep timers or modifiers");
}

inline const Slot* slotOf(graft_handle handle) {
    World* world = withHandle(reading(), handle);
    return world != nullptr ? world->registry.find(handle) : nullptr;
}

// Reading the text now makes a wild pointer the caller's fault, and not a later snapshot's.
inline graft_name kept(World& world, graft_name name) {
    return world.runtime.names.intern(textOf(name));
}

} // namespace graft::host
