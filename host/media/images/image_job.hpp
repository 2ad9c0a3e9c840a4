// The decoding of a plugin's image: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"
#include "media/images/image_file.hpp"

#include <algorithm>

namespace graft::host {

struct ImageJob {
    static constexpr DecoderMessage kind = DecoderMessage::image;
    using Result = Picture;

    [[nodiscard]] Picture run() const { return decodeImage(bytes, name, textureLimit); }

    std::string name;
    std::string bytes;
};

/// For one that a decoder has sent.
[[nodiscard]] inline bool isWholePicture(const Picture& picture, ImageLimit limit) {
    return std::max(picture.width, picture.height) <= limit.longestSide &&
           picture.pixels.size() == std::size_t{picture.width} * picture.height;
}

} // namespace graft::host
