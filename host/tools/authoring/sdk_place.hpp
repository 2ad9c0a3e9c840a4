// Where the SDK of the running game is. A build folder has the layout of an installed game.
#pragma once

#include "os/folders.hpp"

namespace graft::host {

struct SdkPlace {
    explicit SdkPlace(const Folders& folders)
        : program(fs::canonical(folders.program)), links(folders.state / "links") {}

    fs::path program;
    fs::path links; ///< for those of PlainPath that must outlast a command
    fs::path prefix = program.parent_path().parent_path();
    fs::path package = prefix / "lib/cmake/Graft";
    fs::path projectTemplate = prefix / "share/graft-sdk/template";
};

} // namespace graft::host
