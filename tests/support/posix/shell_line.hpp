// For tests that start a program through the shell themselves.
#pragma once

#include "support/system.hpp"

namespace graft::host {

/// What `runInFolder` gives to `sh -c`, but for the redirections. The program has no display.
[[nodiscard]] std::string shellLine(const fs::path& folder,
                                    const std::vector<std::string>& command);

} // namespace graft::host
