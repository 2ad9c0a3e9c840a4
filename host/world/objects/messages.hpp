// How plugins reach each other without linking: messages, flags and modifiers.
#pragma once

#include "world/world.hpp"

namespace graft::host {

struct Message {
    std::uint64_t id = 0;
    void* payload = nullptr;
    std::uint32_t size = 0;
};

/// False if the object is gone, or does not listen.
bool send(World& world, graft_handle target, const Message& message);
/// Gives the number of objects that heard it.
std::uint32_t broadcast(World& world, const Message& message);

/// A flag that is 0 is not stored.
void setFlag(World& world, const Flag& flag);
void startLife(World& world);
/// Broadcasts `LevelFinished`, with the level's time in ticks.
void announceFinish(World& world, std::uint64_t ticks);

void setModifier(World& world, graft_handle target, graft_handle source, const Modifier& modifier);
/// A modifier whose source is a placeholder does not count.
[[nodiscard]] float modifiedStat(World& world, graft_handle target, std::uint64_t stat, float base);

} // namespace graft::host
