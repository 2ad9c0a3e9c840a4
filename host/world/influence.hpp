// What plugins do to each other, noted so that a fault can be traced to its cause. None of it is in
// a snapshot, and it changes nothing in a world that has no fault.
#pragma once

#include "base/value.hpp"

#include <graft/abi.h>

#include <map>
#include <span>
#include <utility>

namespace graft::host {

struct TypeInfo;
struct World;

/// More objects of one type than a level usually has.
inline constexpr std::size_t crowdSize = 500;

struct Influence {
    /// The spawns of one type by another plugin's, since the world became overloaded.
    struct Growth {
        std::size_t countBefore = 0;
        std::size_t spawns = 0;
        std::uint32_t ticks = 0; ///< that had such a spawn
        std::uint64_t lastTick = 0;
    };

    /// By the type that spawns and the type that is spawned.
    std::map<std::pair<const TypeInfo*, const TypeInfo*>, Growth> growths;
    /// The plugin that last removed the player.
    std::string remover;

    // These are for the frame that is being drawn.
    const TypeInfo* mostDrawn = nullptr; ///< among the types that are done
    std::size_t drawsOfMostDrawn = 0;
    std::size_t drawsBeforeType = 0;
};

/// NaN, or far larger than the speeds, sizes and counts that a game has. It may still be in range.
[[nodiscard]] bool isExtreme(const Value& value);

// The running plugin does these to another plugin's type.
/// Blames it if it keeps adding to a world that is overloaded.
void noteSpawn(World& world, const TypeInfo& type, std::span<const graft_property> properties);
void noteMessage(World& world, const TypeInfo& type, std::span<const std::byte> payload);
void noteModifier(World& world, const TypeInfo& type, float add, float multiply);

} // namespace graft::host
