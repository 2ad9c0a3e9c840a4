// `--help` and the man page, both written from the parser's own list of commands and options.
#pragma once

#include <CLI/App.hpp>

#include <string>

namespace graft::host {

/// For the program, or one of its commands, whose footer is taken as an example of its use.
[[nodiscard]] std::string helpOf(const CLI::App& command);

/// In roff.
[[nodiscard]] std::string manualOf(const CLI::App& program);

/// Such as `graft mods install`.
[[nodiscard]] std::string fullNameOf(const CLI::App& command);

} // namespace graft::host
