#include "media/images/image_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include <jpeglib.h>

#include <jerror.h>
#include <png.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace graft::host {
namespace {

const unsigned char* asBytes(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

void checkImageSize(std::size_t width, std::size_t height, const std::string& name,
                    ImageLimit limit) {
    if (std::max(width, height) > limit.longestSide) {
        throw Error{fmt::format("{}: is {}x{} pixels; the limit is {} a side", name, width, height,
                                limit.longestSide)};
    }
    if (width * height > limit.mostPixels) {
        throw Error{fmt::format("{}: is {}x{} pixels; the limit is {} in all", name, width, height,
                                limit.mostPixels)};
    }
}

// Not libpng's simplified reader, which applies gamma and scrambles interlaced 16-bit images.
struct PngReader {
    PngReader(std::string_view bytes, const std::string& file)
        : unread(bytes), name(file),
          png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                     [](png_structp, png_const_charp) {})),
          info(png_create_info_struct(png)) {
        png_set_read_fn(png, this, take);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

    static void fail(png_structp png, png_const_charp cause) {
        throw Error{fmt::format("{}: is not a PNG image that can be read: {}",
                                static_cast<PngReader*>(png_get_error_ptr(png))->name,
                                printable(cause))};
    }

    static void take(png_structp png, png_bytep to, std::size_t size) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->unread;
        if (size > rest.size()) {
            png_error(png, "it is cut short");
        }
        std::copy_n(asBytes(rest), size, to);
        rest.remove_prefix(size);
    }

    std::string_view unread;
    const std::string& name;
    png_structp png;
    png_infop info;
};

Picture decodePng(std::string_view bytes, const std::string& name, ImageLimit limit) {
    PngReader reader{bytes, name};
    png_structp png = reader.png;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours gives the better message
    // Skips every optional chunk but the transparent colour.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, reader.info);
    const std::uint32_t width = png_get_image_width(png, reader.info);
    const std::uint32_t height = png_get_image_height(png, reader.info);
    checkImageSize(width, height, name, limit);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    Picture picture = Picture::filled(width, height, 0);
    std::vector<png_bytep> rows(height);
    for (std::size_t y = 0; y < height; ++y) {
        rows[y] = reinterpret_cast<png_bytep>(&picture.at(0, y));
    }
    png_read_image(png, rows.data());
    for (graft_color& pixel : picture.pixels) {
        boost::endian::big_to_native_inplace(pixel);
    }
    return picture;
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

Picture decodeJpeg(std::string_view bytes, const std::string& name, ImageLimit limit) {
    JpegReader reader{name};
    jpeg_mem_src(&reader, asBytes(bytes), static_cast<unsigned long>(bytes.size()));
    jpeg_read_header(&reader, TRUE);
    checkImageSize(reader.image_width, reader.image_height, name, limit);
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

Picture decodeWithStb(std::string_view bytes, const std::string& name, ImageLimit limit) {
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    std::unique_ptr<stbi_uc, void (*)(void*)> pixels{nullptr, stbi_image_free};
    if (stbi_info_from_memory(asBytes(bytes), size, &width, &height, &channels) != 0) {
        // A BMP that is stored from the top has a negative height.
        checkImageSize(std::abs(std::int64_t{width}), std::abs(std::int64_t{height}), name, limit);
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

Picture decodeImage(std::string_view bytes, const std::string& name, ImageLimit limit) {
    if (bytes.starts_with("\x89PNG")) {
        return decodePng(bytes, name, limit);
    }
    if (bytes.starts_with("\xff\xd8")) {
        return decodeJpeg(bytes, name, limit);
    }
    if (bytes.starts_with("BM") || bytes.starts_with("GIF8")) {
        return decodeWithStb(bytes, name, limit);
    }
    throw Error{name + (bytes.empty() ? ": is not an image: it is empty"
                                      : ": is not a PNG, JPEG, BMP or GIF image")};
}

} // namespace graft::host
