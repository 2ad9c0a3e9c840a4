// Where the build has put the game, and what its files are called on this system.
#pragma once

#include "os/library.hpp"

namespace graft::host {

/// With this system's ending: "mods/counter" gives "mods/counter.so" on Linux.
inline std::string libraryFile(const std::string& name) {
    return name + libraryExtension();
}

/// A program of the game's, such as "bin/graft".
inline fs::path programIn(const fs::path& prefix, const std::string& name) {
    return prefix / (name + GRAFT_PROGRAM_EXTENSION);
}

inline std::string shippedPluginBytes(const std::string& name,
                                      const fs::path& prefix = GRAFT_BUILD_DIR) {
    return readFile(prefix / "lib/graft/plugins" / libraryFile(name), 64 * mebibyte);
}

} // namespace graft::host
