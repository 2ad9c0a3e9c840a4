#include "render/png.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/frame.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>
#include <png.h>

namespace graft::host {
namespace {

/// Room for the largest picture, uncompressed at 16 bits a channel.
constexpr std::size_t largestPngFile = 160 * mebibyte;

struct PngImage : png_image {
    PngImage() : png_image{} { version = PNG_IMAGE_VERSION; }
    PngImage(const PngImage&) = delete;
    PngImage& operator=(const PngImage&) = delete;
    ~PngImage() { png_image_free(this); }
};

} // namespace

Picture readPng(const fs::path& path) {
    return decodePng(readFile(path, largestPngFile), path.string(), ImageRequest::longestSide);
}

Picture decodePng(std::string_view bytes, const std::string& name, std::uint32_t longestSide) {
    PngImage image;
    const auto check = [&](int succeeded) {
        if (succeeded == 0) {
            throw Error{fmt::format("{}: is not a PNG image that can be read: {}", name,
                                    bytes.empty() ? "it is empty" : printable(image.message))};
        }
    };
    check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    if (image.width > longestSide || image.height > longestSide) {
        throw Error{fmt::format("{}: is {}x{} pixels; the limit is {} a side", name, image.width,
                                image.height, longestSide)};
    }
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as editors save them; libpng would assume linear
    Picture picture = Picture::filled(image.width, image.height, 0);
    check(png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr));
    for (graft_color& pixel : picture.pixels) {
        boost::endian::big_to_native_inplace(pixel);
    }
    return picture;
}

std::string encodePng(const Picture& picture) {
    if (picture.pixels.size() != std::size_t{picture.width} * picture.height) {
        throw Error{"cannot make a PNG image: the pixels do not match the size"};
    }
    PngImage image;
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
