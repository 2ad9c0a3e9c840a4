// `graft pack`: builds a plugin's project into one archive to share.
#pragma once

#include "os/folders.hpp"
#include "tools/command_result.hpp"

namespace graft::host {

struct PackOptions {
    fs::path project = "."; ///< the folder with the CMakeLists.txt
    fs::path output;        ///< if empty, NAME.zip in the project's folder
    Folders folders;
};

/// Fails, with the compiler's words, if the build does. Throws an Error for any other cause.
[[nodiscard]] CommandResult packPlugin(const PackOptions& options);

} // namespace graft::host
