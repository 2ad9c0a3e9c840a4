#include "media/images/png.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/images/image_file.hpp"

#include <png.h>

namespace graft::host {

Picture readPng(const fs::path& path) {
    return decodeImage(readFile(path, largestTextureFile), path.string(), textureLimit);
}

std::string encodePng(const Picture& picture) {
    if (picture.pixels.size() != std::size_t{picture.width} * picture.height) {
        throw Error{"cannot make a PNG image: the pixels do not match the size"};
    }
    png_image image{}; // writing frees what it holds
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.width;
    image.height = picture.height;
    image.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.rgbaBytes().data(), 0,
                                  nullptr) == 0) {
        throw Error{"cannot make a PNG image: " + printable(image.message)};
    }
    bytes.resize(size);
    return bytes;
}

} // namespace graft::host
