// What a tool has to tell its user.
#pragma once

#include <string>

namespace graft::host {

struct CommandResult {
    std::string text; ///< whole lines, safe for a terminal
    bool hasSucceeded = false;
};

} // namespace graft::host
