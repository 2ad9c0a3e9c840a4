// The user's own tools, such as CMake and gdb. Unlike a Child, they get the user's environment.
#pragma once

#include "os/files.hpp"

#include <stop_token>
#include <vector>

namespace graft::host {

struct ToolResult {
    bool hasSucceeded = false;
    std::string output; ///< standard output and standard error together
};

/// Waits for it to end. A stop ends it, with all that it started. Throws an Error if it cannot
/// start.
[[nodiscard]] ToolResult runTool(const std::vector<std::string>& command,
                                 const std::stop_token& stop = {});

/// Runs a tool in place of this program. Throws an Error if it cannot.
[[noreturn]] void becomeTool(const std::vector<std::string>& command);

/// What a shell would run for this name; empty if nothing.
[[nodiscard]] fs::path findOnPath(const std::string& name);

} // namespace graft::host
