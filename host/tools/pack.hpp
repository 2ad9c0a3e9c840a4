// `graft pack`: makes a mod's project into one archive to share.
#pragma once

#include "os/folders.hpp"
#include "os/system.hpp"
#include "tools/command_result.hpp"

#include <set>

namespace graft::host {

struct PackOptions {
    fs::path project = "."; ///< the folder with the CMakeLists.txt, or a mod with no code
    fs::path output;        ///< if empty, NAME.zip in the project's folder
    Folders folders;
    /// If empty, this system, and any other for which the project can be built here.
    std::set<System> systems{};
};

/// Fails, with the compiler's words, if a build does. Throws an Error for any other cause.
[[nodiscard]] CommandResult packPlugin(const PackOptions& options);

} // namespace graft::host
