// What a ConfinedProcess is told when it starts.
#pragma once

#include "os/confined_process.hpp"
#include "os/win32/api.hpp"

namespace graft::host::handover {

/// Its arguments, in order. Each is a number.
enum class Argument {
    channel,
    startedEvent,   ///< it sets this once its own code runs
    interruptEvent, ///< the game sets this
    probePort,      ///< of a socket on the loopback address, which it must fail to reach
    firstMemory,
};

inline constexpr std::size_t argumentCount =
    static_cast<std::size_t>(Argument::firstMemory) + ConfinedProcess::Handover::mostMemories;

/// The environment variable that names a file which it must fail to open.
inline constexpr const wchar_t* probeFile = L"GRAFT_PROBE_FILE";

/// In the confined process, after `parent::connect`.
[[nodiscard]] int given(Argument argument);
[[nodiscard]] inline HANDLE givenHandle(Argument argument) {
    return ::LongToHandle(given(argument));
}

} // namespace graft::host::handover
