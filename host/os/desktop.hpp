// Asking the user's desktop for things.
#pragma once

#include "os/files.hpp"

namespace graft::host {

/// Makes the folder if need be, and opens it in the file manager, which it does not wait for.
/// Throws an Error.
void showFolder(const fs::path& folder);

} // namespace graft::host
