// Makes a `.zip` of a folder.
#pragma once

#include "os/files.hpp"

namespace graft::host {

/// The folder is the archive's top folder. Throws an Error.
void writeZip(const fs::path& folder, const fs::path& archive);

} // namespace graft::host
