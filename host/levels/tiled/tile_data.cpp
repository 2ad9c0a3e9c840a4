#include "levels/tiled/element.hpp"

#include "base/text.hpp"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace graft::host::tiled {
namespace {

constexpr std::size_t gidBytes = sizeof(std::uint32_t);

bool isBlank(char character) {
    return character == ' ' || character == '\n' || character == '\t' || character == '\r';
}

std::vector<std::uint32_t> readCsv(const Element& holder, std::size_t count) {
    std::vector<std::uint32_t> gids;
    gids.reserve(std::min(count, holder.content.size() / 2 + 1));
    const char* const end = holder.content.data() + holder.content.size();
    const char* next = std::find_if_not(holder.content.data(), end, isBlank);
    while (next != end && gids.size() <= count) {
        std::uint32_t gid = 0;
        const auto [after, error] = std::from_chars(next, end, gid);
        const char* const comma = std::find_if_not(after, end, isBlank);
        if (error != std::errc{} || (comma != end && *comma != ',')) {
            failAtLine(*holder.file, lineOfTile(holder, gids.size()),
                       fmt::format("'{}' is no tile id",
                                   printable({next, std::find(next, end, ',')}, 40)));
        }
        gids.push_back(gid);
        next = comma == end ? end : std::find_if_not(comma + 1, end, isBlank);
    }
    return gids;
}

// These two give the number of bytes unpacked, which fill `gids` if there are too many.
std::size_t inflateInto(const Element& holder, std::string& packed,
                        std::vector<std::uint32_t>& gids) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(gids.data());
    stream.avail_out = static_cast<uInt>(gids.size() * gidBytes);
    const int result =
        inflateInit2(&stream, zlibOrGzip) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (result != Z_STREAM_END && stream.avail_out != 0) {
        holder.fail(fmt::format("the compressed data is damaged: {}",
                                stream.msg != nullptr ? stream.msg : "it ends too soon"));
    }
    return stream.total_out;
}

std::size_t unpackZstdInto(const Element& holder, const std::string& packed,
                           std::vector<std::uint32_t>& gids) {
    const std::size_t room = gids.size() * gidBytes;
    const std::size_t size = ZSTD_decompress(gids.data(), room, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return room;
    }
    if (ZSTD_isError(size) != 0) {
        holder.fail(fmt::format("the compressed data is damaged: {}", ZSTD_getErrorName(size)));
    }
    return size;
}

std::vector<std::uint32_t> readBinary(const Element& data, const Element& holder,
                                      std::size_t count) {
    const std::size_t method = data.choice("compression", {"none", "zlib", "gzip", "zstd"});
    std::string bytes = decodeBase64(holder);
    // With room for one more, to tell too much data without unpacking it.
    std::vector<std::uint32_t> gids(count + 1);
    std::size_t size = std::min(bytes.size(), gids.size() * gidBytes);
    if (method == 0) {
        std::memcpy(gids.data(), bytes.data(), size);
    } else {
        size = method == 3 ? unpackZstdInto(holder, bytes, gids) : inflateInto(holder, bytes, gids);
    }
    gids.resize(size > count * gidBytes ? count + 1 : size / gidBytes);
    return gids;
}

} // namespace

std::vector<std::uint32_t> decodeTiles(const Element& data, const Element& holder,
                                       std::size_t count) {
    const std::size_t encoding = data.choice("encoding", {"xml", "csv", "base64"});
    std::vector<std::uint32_t> gids = holder.gids;
    if (gids.empty() && encoding != 0) {
        gids = encoding == 1 ? readCsv(holder, count) : readBinary(data, holder, count);
    }
    if (gids.size() != count) {
        holder.fail(
            gids.size() > count
                ? fmt::format("the data has more than the {} tiles that its size gives", count)
                : fmt::format("the data has {} tiles, but its size gives {}", gids.size(), count));
    }
    return gids;
}

std::uint32_t lineOfTile(const Element& holder, std::size_t index) {
    std::uint32_t line = holder.line;
    std::size_t commas = 0;
    for (const char character : holder.content) {
        if (commas == index && !isBlank(character)) {
            return line;
        }
        commas += character == ',' ? 1 : 0;
        line += character == '\n' ? 1 : 0;
    }
    return holder.line;
}

std::string decodeBase64(const Element& holder) {
    namespace iterators = boost::archive::iterators;
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::string text = holder.content;
    std::erase_if(text, isBlank);
    text.erase(text.find_last_not_of('=') + 1);
    // The decoder would take padding in the middle for zeros.
    const auto isDigit = [](char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
               c == '+' || c == '/';
    };
    if (!std::ranges::all_of(text, isDigit)) {
        holder.fail("the data is not valid Base64");
    }
    std::string bytes(text.size() * 6 / 8, '\0');
    Decoder next{text.c_str()};
    for (char& byte : bytes) {
        byte = *next;
        ++next;
    }
    return bytes;
}

} // namespace graft::host::tiled
