// What `graft pack` learns from a library that it has built, for this system or for another.
#pragma once

#include "model/manifest.hpp"
#include "os/files.hpp"
#include "os/library_header.hpp"
#include "os/system.hpp"

#include <vector>

namespace graft::host {

struct BuiltLibrary {
    System system = System::gnuLinux;
    fs::path folder; ///< which holds it, with its assets and levels
    Manifest manifest;
    LibraryNeeds needs;
};

/// As players call it.
[[nodiscard]] std::string nameOf(System system);

/// Whether the cross-compiler for Windows is installed.
[[nodiscard]] bool hasMinGw();

/// Those of the plugins that a build has installed. Throws an Error if a game would refuse one.
[[nodiscard]] std::vector<BuiltLibrary> librariesIn(const fs::path& installed, System system);

[[noreturn]] void refuseToPack(const std::string& name, std::string_view cause);

/// Whole lines, about what a player's system must have.
[[nodiscard]] std::string needsText(const BuiltLibrary& library);

} // namespace graft::host
