// The one decoder of images, for maps, plugins and the game itself. It touches no file.
#pragma once

#include "model/frame.hpp"
#include "model/picture.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace graft::host {

struct ImageLimit {
    std::uint32_t longestSide = 0;
    std::size_t mostPixels = 0;
};

inline constexpr ImageLimit mapImageLimit{32768, std::size_t{1} << 26U};
inline constexpr ImageLimit textureLimit{
    ImageRequest::longestSide, std::size_t{ImageRequest::longestSide} * ImageRequest::longestSide};
/// Room for the largest texture, uncompressed at 16 bits a channel.
inline constexpr std::size_t largestTextureFile = textureLimit.mostPixels * 10;

/// PNG, JPEG, BMP or the first frame of a GIF, told apart by their contents. Gamma and colour
/// profiles are ignored, as Tiled ignores them. Throws an Error that starts with `name`.
[[nodiscard]] Picture decodeImage(std::string_view bytes, const std::string& name,
                                  ImageLimit limit);

} // namespace graft::host
