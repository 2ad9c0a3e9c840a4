// `graft host`, `graft join` and `graft relay`.
#pragma once

#include "app/game_services.hpp"
#include "cli/arguments.hpp"

namespace graft::host {

/// For `host` or `join`. Throws an Error if the level, the script or the invitation is bad.
[[nodiscard]] NetGameMaker netGameMakerFor(const Arguments& arguments, const Folders& folders,
                                           const LevelLoader& loader, Observer& observer);

/// In real time, until the game is over. Throws an Error if it fails.
void playOnlineHeadless(const Arguments& arguments, const NetGameMaker& make, Session& session,
                        Observer& observer);

/// Until it is asked to stop.
[[nodiscard]] ExitStatus runRelay(const OnlineArguments& arguments);

} // namespace graft::host
