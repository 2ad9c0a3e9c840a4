// Reading and writing PNG files.
#pragma once

#include "model/picture.hpp"
#include "os/files.hpp"

#include <string>

namespace graft::host {

/// Decodes in this process, so it is for the game's own files. Throws an Error.
[[nodiscard]] Picture readPng(const fs::path& path);

[[nodiscard]] std::string encodePng(const Picture& picture);

} // namespace graft::host
