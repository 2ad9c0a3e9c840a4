// The script that a Tiled project's commands run. Tiled splits a command at quotes and fills in
// words that start with %, and the project is shared with others, so the paths are in this script.
#pragma once

#include "os/system.hpp"

#include <string>
#include <vector>

namespace graft::host::project_files {

struct Launcher {
    std::string file;        ///< from the project's folder
    std::string interpreter; ///< the program that Tiled starts
    std::string arguments;   ///< its first; `play MAP` or `solve MAP` follows them
};

[[nodiscard]] Launcher launcherFor(System system);

/// The script starts `program` with these options, or else the `graft` on the PATH.
[[nodiscard]] std::string launcherScript(System system, const fs::path& program,
                                         const std::vector<std::string>& options);

} // namespace graft::host::project_files
