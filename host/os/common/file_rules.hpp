// What every system's `readFile` and `writeFile` have in common.
#pragma once

#include "os/files.hpp"

namespace graft::host {

/// Throws an Error if `size` is over the limit.
void checkFileSize(const fs::path& path, std::size_t size, std::size_t limit);

/// Where a thread writes the new bytes of `path` until they are whole.
[[nodiscard]] fs::path draftFor(const fs::path& path, unsigned thread);

} // namespace graft::host
