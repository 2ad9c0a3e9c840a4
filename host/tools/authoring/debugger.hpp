// `graft dev --debug`: this game again, under gdb.
#pragma once

#include "os/files.hpp"

#include <vector>

namespace graft::host {

/// gdb takes the place of this process and runs `command` at once. It leaves when that exits, and
/// gives its prompt at a fault, a breakpoint or Ctrl+C. Throws an Error if it is not installed.
[[noreturn]] void runUnderDebugger(const std::vector<std::string>& command,
                                   const fs::path& buildFolder);

} // namespace graft::host
