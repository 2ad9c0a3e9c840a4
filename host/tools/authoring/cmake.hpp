// What the commands that run the user's CMake have in common.
#pragma once

#include "os/files.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// The generator for a new build folder, by the tools that are installed. Empty for CMake's own
/// choice.
[[nodiscard]] std::string preferredGenerator();

/// Only a generator with several configurations, such as Visual Studio's, heeds `configuration`.
[[nodiscard]] std::vector<std::string> buildCommand(const fs::path& folder,
                                                    const std::string& configuration);

/// A quoted argument in CMake's language.
[[nodiscard]] std::string cmakeQuoted(std::string_view text);

/// The first error in a build's output, as one line with paths relative to the project.
[[nodiscard]] std::string firstError(std::string_view output, const fs::path& project);

} // namespace graft::host
