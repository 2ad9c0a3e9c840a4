// Reading and writing PNG files.
#pragma once

#include "platform/files.hpp"
#include "render/picture.hpp"

#include <string>
#include <string_view>

namespace graft::host {

/// Throws an Error if the file is no PNG, or has a side past `ImageRequest::longestSide`.
[[nodiscard]] Picture readPng(const fs::path& path);

/// Throws an Error that starts with `name`.
[[nodiscard]] Picture decodePng(std::string_view bytes, const std::string& name,
                                std::uint32_t longestSide);

[[nodiscard]] std::string encodePng(const Picture& picture);

} // namespace graft::host
