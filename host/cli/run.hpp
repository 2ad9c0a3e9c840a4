// The commands that start a world: the game itself, `play`, `replay` and `plugins`.
#pragma once

#include "cli/arguments.hpp"
#include "session/observer.hpp"
#include "shell/standing_notice.hpp"

#include <functional>
#include <thread>

namespace graft::host {

/// Starts work that goes on for as long as the window is open, and may post notices in it.
using Companion = std::function<std::jthread(Observer& observer, StandingNotice& standing)>;

/// Throws an Error if the command fails.
[[nodiscard]] ExitStatus runGame(const Arguments& arguments, const Companion& companion = {});

} // namespace graft::host
