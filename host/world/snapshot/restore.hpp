// Filling a world from a snapshot, with plugins that may have changed since.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// `world` is empty, and has the snapshot's level; the snapshot is from `capture` or
/// `decodeSnapshot`. Fields are matched by name, and objects whose type is gone become placeholders
/// that keep their data. `addPools` may bring objects that the snapshot leaves out. Throws
/// wire::Malformed.
void restore(
    World& world, Snapshot snapshot, const std::function<void()>& addPools = [] {});

/// Forgets a plugin's placeholders of any type that has so many that they would overload the game.
void discardExcessPlaceholders(World& world, std::string_view plugin);

} // namespace graft::host
