#include "render/image_file.hpp"

#include "base/error.hpp"
#include "render/png.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include <cstdio> // jpeglib.h needs it first

#include <jpeglib.h>

#include <jerror.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <memory>

namespace graft::host {
namespace {

const unsigned char* asBytes(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

void checkImageSize(std::size_t width, std::size_t height, const std::string& name) {
    if (std::max(width, height) > longestMapImageSide || width * height > mostMapImagePixels) {
        throw Error{fmt::format("{}: is {}x{} pixels; the limits are {} a side and {} in all", name,
                                width, height, longestMapImageSide, mostMapImagePixels)};
    }
}

// libpng would correct the colours by these chunks, and Tiled does not.
std::string withoutColorChunks(std::string_view png) {
    constexpr std::size_t framing = 12; // a chunk's length, type and checksum
    std::string plain{png.substr(0, 8)};
    for (png.remove_prefix(plain.size()); png.size() >= framing;) {
        const std::string_view chunk =
            png.substr(0, framing + boost::endian::load_big_u32(asBytes(png)));
        if (const std::string_view type = chunk.substr(4, 4);
            type != "gAMA" && type != "cHRM" && type != "iCCP") {
            plain += chunk;
        }
        png.remove_prefix(chunk.size());
    }
    return plain;
}

Picture decodeMapPng(std::string_view bytes, const std::string& name) {
    if (constexpr std::size_t sizeAt = 16; bytes.size() >= sizeAt + 8) {
        checkImageSize(boost::endian::load_big_u32(asBytes(bytes) + sizeAt),
                       boost::endian::load_big_u32(asBytes(bytes) + sizeAt + 4), name);
    }
    return decodePng(withoutColorChunks(bytes), name, longestMapImageSide);
}

struct JpegReader : jpeg_decompress_struct {
    explicit JpegReader(const std::string& file) : jpeg_decompress_struct{}, name(file) {
        err = jpeg_std_error(&errors);
        errors.error_exit = [](j_common_ptr common) {
            std::array<char, JMSG_LENGTH_MAX> message{};
            common->err->format_message(common, message.data());
            throw Error{fmt::format("{}: is not a JPEG image that can be read: {}",
                                    static_cast<JpegReader*>(common->client_data)->name,
                                    message.data())};
        };
        // Most of its warnings are of damage, which it would paint over in grey.
        errors.emit_message = [](j_common_ptr common, int level) {
            const int code = common->err->msg_code;
            if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
                code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL) {
                common->err->error_exit(common);
            }
        };
        client_data = this;
        jpeg_create_decompress(this);
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(this); }

    const std::string& name;
    jpeg_error_mgr errors{};
};

// From 0xKKYYMMCC, in which 255 is no ink.
graft_color colorOfInks(std::uint32_t inks) {
    const auto light = [&](unsigned shift) {
        return (inks >> shift & 0xffU) * (inks >> 24U) / 255;
    };
    return light(0) << 24U | light(8) << 16U | light(16) << 8U | 0xffU;
}

Picture decodeJpeg(std::string_view bytes, const std::string& name) {
    JpegReader reader{name};
    jpeg_mem_src(&reader, asBytes(bytes), bytes.size());
    jpeg_read_header(&reader, TRUE);
    checkImageSize(reader.image_width, reader.image_height, name);
    const bool isInk = reader.out_color_space == JCS_CMYK;
    if (!isInk) {
        reader.out_color_space = JCS_EXT_ABGR; // 0xRRGGBBAA, as it lies in memory
    }
    jpeg_start_decompress(&reader);
    Picture picture = Picture::filled(reader.output_width, reader.output_height, 0);
    while (reader.output_scanline < reader.output_height) {
        auto* row = reinterpret_cast<JSAMPLE*>(&picture.at(0, reader.output_scanline));
        jpeg_read_scanlines(&reader, &row, 1);
    }
    if (isInk) {
        std::ranges::transform(picture.pixels, picture.pixels.begin(), colorOfInks);
    }
    return picture;
}

Picture decodeWithStb(std::string_view bytes, const std::string& name) {
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    std::unique_ptr<stbi_uc, void (*)(void*)> pixels{nullptr, stbi_image_free};
    if (stbi_info_from_memory(asBytes(bytes), size, &width, &height, &channels) != 0) {
        // A BMP that is stored from the top has a negative height.
        checkImageSize(std::abs(std::int64_t{width}), std::abs(std::int64_t{height}), name);
        pixels.reset(stbi_load_from_memory(asBytes(bytes), size, &width, &height, &channels, 4));
    }
    if (!pixels || width <= 0 || height <= 0) {
        throw Error{name + ": is damaged, or in a form that cannot be read; save it as PNG"};
    }
    Picture picture = Picture::filled(width, height, 0);
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        picture.pixels[i] = boost::endian::load_big_u32(pixels.get() + 4 * i);
    }
    return picture;
}

} // namespace

Picture decodeImage(std::string_view bytes, const std::string& name) {
    if (bytes.starts_with("\x89PNG")) {
        return decodeMapPng(bytes, name);
    }
    if (bytes.starts_with("\xff\xd8")) {
        return decodeJpeg(bytes, name);
    }
    if (bytes.starts_with("BM") || bytes.starts_with("GIF8")) {
        return decodeWithStb(bytes, name);
    }
    throw Error{name + ": is not a PNG, JPEG, BMP or GIF image"};
}

} // namespace graft::host
