// The pictures that maps are drawn with, in the formats that Tiled's users have.
#pragma once

#include "render/picture.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace graft::host {

inline constexpr std::uint32_t longestMapImageSide = 32768;
inline constexpr std::size_t mostMapImagePixels = std::size_t{1} << 26U;

/// PNG, JPEG, BMP or the first frame of a GIF, told apart by their contents, with no colour
/// correction. Throws an Error that starts with `name`.
[[nodiscard]] Picture decodeImage(std::string_view bytes, const std::string& name);

} // namespace graft::host
