// `graft new`: a mod's project, from a template.
#pragma once

#include "os/folders.hpp"

namespace graft::host {

/// Makes `./name`, and gives the text that says what to do next. Throws an Error.
[[nodiscard]] std::string makeProject(const std::string& name, const Folders& folders);
/// Likewise. Its template comes with the game, so it needs no SDK.
[[nodiscard]] std::string makeModWithoutCode(const std::string& name, const Folders& folders);

} // namespace graft::host
