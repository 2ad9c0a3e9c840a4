// The game, from the side of a ConfinedProcess.
#pragma once

#include "os/system_handle.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace graft::host::parent {

/// Call it first, with `main`'s arguments. It ties this process's life to the game's, and ends the
/// process if the game did not start it.
void connect(int count, char** words);

/// Fills all of `bytes`. False if the game has hung up.
[[nodiscard]] bool receive(std::string& bytes);
void send(std::string_view bytes);

/// One of `Handover::memories`, for a SharedMemory. Ask for each once.
[[nodiscard]] SystemHandle takeMemory(std::size_t index);

} // namespace graft::host::parent
