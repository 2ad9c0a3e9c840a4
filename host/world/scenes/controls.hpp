// Who sees the players' input, and who runs while the world is paused.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// `players` has a bit for each.
void takeControls(World& world, graft_handle owner, std::uint32_t players);
void releaseControls(World& world, graft_handle owner);
/// False if `owner` has not taken that player's controls.
bool holdAction(World& world, graft_handle owner, const ScriptedAction& action);

void pauseWorld(World& world, graft_handle owner);
void resumeWorld(World& world, graft_handle owner);
/// False if `owner` has not paused the world.
bool keepRunning(World& world, graft_handle owner, graft_handle object);

/// 0 if nothing has taken them.
[[nodiscard]] graft_handle controlsHolder(const World& world, std::uint32_t player);
/// Whether any player's are.
[[nodiscard]] bool areControlsTaken(const World& world);
/// Whether the next tick would be a paused one.
[[nodiscard]] bool isPaused(const World& world);
/// GRAFT_ACTION_* as that object, or a tile if it is 0, sees them in this tick.
[[nodiscard]] std::uint32_t actionSeenBy(const World& world, graft_handle reader,
                                         std::uint32_t player, std::uint64_t id);

/// At the start of a tick, once `World::actions` has its input.
void routeInput(World& world);
/// Ends the claims of objects that have gone, and suspends those of placeholders.
void checkClaims(World& world);
/// Fills `SceneState::running`, for a paused tick.
void listRunning(World& world);

// For the snapshot's sections.
[[nodiscard]] std::string captureControls(const World& world);
void restoreControls(World& world, std::string_view bytes);

inline constexpr std::string_view pausedTicksSection = "pausedTicks";
[[nodiscard]] std::string capturePausedTicks(const World& world);
void restorePausedTicks(World& world, std::string_view bytes);
/// Throws wire::Malformed.
[[nodiscard]] std::uint64_t pausedTicksIn(const Snapshot& snapshot);

} // namespace graft::host
