// Players coming and going, and the heroes and singletons that are theirs.
#pragma once

#include "world/world.hpp"

namespace graft::host {

[[nodiscard]] PlayerSet playersOf(const World& world);
/// 0 if that player has none.
[[nodiscard]] graft_handle heroOf(const World& world, std::uint32_t player);
/// The player whose hero or singleton it is, while several play.
[[nodiscard]] std::optional<std::uint32_t> seatOf(const World& world, graft_handle object);
/// As that, but any other hero, and the first of each such singleton, is player 0's.
[[nodiscard]] std::optional<std::uint32_t> ownerOf(World& world, graft_handle object);
/// The player of the innermost running callback that has one; or else 0.
[[nodiscard]] std::uint32_t playerOfCallback(const World& world);

/// Gives these players a hero and singletons if they lack them, and takes away those of others.
void seatPlayers(World& world, PlayerSet players);
/// At the start of a tick: carries out the joins and leaves in `World::actions`, and removes them
/// and the actions of heroes that are down.
void admitPlayers(World& world);

// For the snapshot's sections.
[[nodiscard]] std::string captureParty(const World& world);
void restoreParty(World& world, std::string_view bytes);

} // namespace graft::host
