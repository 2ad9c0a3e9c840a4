// The commands that start a world: the game itself, `play`, `replay` and `plugins`.
#pragma once

#include "app/pinned_notice.hpp"
#include "cli/arguments.hpp"
#include "session/observer.hpp"

#include <functional>
#include <thread>

namespace graft::host {

/// Starts work that goes on for as long as the window is open, and may post notices in it.
using BackgroundTask = std::function<std::jthread(Observer& observer, PinnedNotice& pinned)>;

/// Throws an Error if the command fails.
[[nodiscard]] ExitStatus runGame(const Arguments& arguments,
                                 const BackgroundTask& backgroundTask = {});

} // namespace graft::host
