// `graft new`: a plugin's project, from the SDK's template.
#pragma once

#include "os/folders.hpp"

namespace graft::host {

/// Makes `./name`, and gives the text that says what to do next. Throws an Error.
[[nodiscard]] std::string makeProject(const std::string& name, const Folders& folders);

} // namespace graft::host
