// What the crash handler does for the calls that the sandbox traps.
#pragma once

#include <array>
#include <cstdint>

namespace graft::host {

/// The result of a call for a file, as the kernel would give it. It has no more rights than the
/// caller: it only hands out what `Sandbox::lendLibraries` opened.
[[nodiscard]] long answerFileCall(int call, const std::array<std::uintptr_t, 3>& arguments);

} // namespace graft::host
