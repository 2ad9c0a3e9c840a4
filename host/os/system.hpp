// Which system this is, and how it spells commands and paths.
#pragma once

#include "os/files.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

enum class System { gnuLinux, windows };

[[nodiscard]] System thisSystem();

/// Such as `pt_BR`, the most wanted first. Empty on a system that says so only in the environment.
[[nodiscard]] std::vector<std::string> displayLanguages();

/// One word of a command that is printed for the user to paste into this system's shells.
[[nodiscard]] std::string pastedWord(std::string_view text);
/// The first word of such a command. The path is absolute.
[[nodiscard]] std::string pastedProgram(const fs::path& program);

/// The same for every spelling of a path, whether or not the file exists. It is not for showing.
[[nodiscard]] fs::path comparablePath(const fs::path& path);

} // namespace graft::host
