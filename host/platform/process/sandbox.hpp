// Takes from this process everything that a world does not need. None of it can be undone.
#pragma once

#include <cstddef>
#include <string>

namespace graft::host {

inline constexpr std::size_t worldMemoryLimit = std::size_t{1} << 30U;

/// Ties this process's life to its parent's. False if the parent has gone already.
[[nodiscard]] bool dieWithParent(int parent);

/// Call it before any plugin is loaded. Only system libraries can be opened afterwards. Writing
/// to standard output or error, and exiting, raise SIGSYS: see crash_handler.hpp.
/// Says what this kernel could not enforce; nothing if it enforces all.
[[nodiscard]] std::string enterSandbox();

/// Call it when the plugins are loaded. No file can be opened afterwards.
void closeSandbox();

} // namespace graft::host
