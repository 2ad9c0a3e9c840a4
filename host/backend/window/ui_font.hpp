// The system's font for the inspector.
#pragma once

#include "os/files.hpp"

#include <vector>

namespace graft::host {

/// TrueType files with Latin, Greek and Cyrillic letters, the best first. Any may be missing.
[[nodiscard]] std::vector<fs::path> uiFontFiles();

} // namespace graft::host
