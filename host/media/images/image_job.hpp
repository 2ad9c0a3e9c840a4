// The decoding of a plugin's image: see assets/decoding.hpp.
#pragma once

#include "assets/asset_folder.hpp"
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

/// Where its origin asks. Throws an Error.
[[nodiscard]] inline Picture decodeTexture(const Asset& file) {
    const ImageJob job{file.shown.string(), file.read(largestTextureFile)};
    Picture picture = runJob(file.origin, job);
    if (!isWholePicture(picture, textureLimit)) {
        throwDecoderGarbage(job.name);
    }
    return picture;
}

} // namespace graft::host
