// Reading and writing PNG files.
#pragma once

#include "platform/files.hpp"
#include "render/picture.hpp"

#include <string>

namespace graft::host {

/// Throws an Error if the file is no PNG, or has a side past `ImageRequest::longestSide`.
[[nodiscard]] Picture readPng(const fs::path& path);

[[nodiscard]] std::string encodePng(const Picture& picture);

} // namespace graft::host
