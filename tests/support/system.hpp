// What tests ask of the system, beyond the host's own `os` layer.
#pragma once

#include "os/files.hpp"
#include "system_traits.hpp" // of the folder `posix` or `win32`

#include <string>
#include <vector>

namespace graft::host {

/// Runs a program in `folder`, which also holds its home, and gives its exit status, or -1 if it
/// was killed. Words of the form NAME=VALUE before the program's name join its environment. It
/// reads nothing, and writes to `.out` and `.errors` in the folder.
[[nodiscard]] int runInFolder(const fs::path& folder, const std::vector<std::string>& command);

/// What this process holds.
struct Resources {
    std::size_t heap;     ///< bytes in use
    std::size_t handles;  ///< open files and the like
    std::size_t mappings; ///< of files and shared memory
};

[[nodiscard]] Resources resourcesInUse();

} // namespace graft::host
