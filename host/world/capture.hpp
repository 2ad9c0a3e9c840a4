// Taking a snapshot.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// Only between ticks. It runs no plugin code.
[[nodiscard]] Snapshot capture(World& world);

/// The same bytes as `wire::encode` would make of that, sooner.
[[nodiscard]] std::string captureEncoded(World& world);
/// Gives the room that it needs. What it has written is of no use if that is more than there is.
std::size_t captureEncoded(World& world, std::span<char> room);

} // namespace graft::host
