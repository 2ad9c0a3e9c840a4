// A copy of the built game, for tests that change its files.
#pragma once

#include "support/built.hpp"

namespace graft::host {

/// Gives the copy's program.
inline fs::path copyGame(const fs::path& prefix) {
    for (const char* part : {"bin", "lib/graft", "share/graft"}) {
        fs::create_directories(prefix / part);
        fs::copy(fs::path{GRAFT_BUILD_DIR} / part, prefix / part, fs::copy_options::recursive);
    }
    return programIn(prefix, "bin/graft");
}

} // namespace graft::host
