// Taking a snapshot.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Only between ticks. It runs no plugin code.
[[nodiscard]] Snapshot capture(World& world);
[[nodiscard]] Snapshot captureAllButPools(World& world);

/// The same bytes as `wire::encode` would make of that, sooner.
[[nodiscard]] std::string captureEncoded(World& world);
/// Writes them in `room`, and gives their number. If they do not fit, they go to `overflow`
/// instead, and it gives 0.
std::size_t captureEncoded(World& world, std::span<char> room, std::string& overflow);

/// Of those bytes, without what only pictures depend on.
[[nodiscard]] std::uint64_t stateHash(World& world);

} // namespace graft::host
