#include "assets/sheet_job.hpp"

#include "base/text.hpp"
#include "model/frame.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace graft::host {
namespace {

constexpr float longestSheetSide = ImageRequest::longestSide;

bool isSoundSheet(const Sheet& sheet) {
    const auto isNear = [](float number) { return std::abs(number) <= 4 * longestSheetSide; };
    const auto isSoundFrame = [&](const SheetFrame& frame) {
        const auto& [x, y, w, h] = frame.source;
        return std::ranges::all_of(std::array{x, y, w, h, frame.offset.x, frame.offset.y,
                                              frame.canvas.x, frame.canvas.y, frame.feet.x,
                                              frame.feet.y},
                                   isNear) &&
               std::min({x, y, w, h, frame.canvas.x, frame.canvas.y}) >= 0 &&
               frame.milliseconds > 0 && frame.milliseconds <= SheetFrame::longestMilliseconds;
    };
    const auto isSoundTag = [&](const SheetTag& tag) {
        return tag.run.from <= tag.run.to && tag.run.to < sheet.frames.size();
    };
    return !sheet.frames.empty() && sheet.frames.size() <= Sheet::mostFrames &&
           sheet.tags.size() <= Sheet::mostTags &&
           std::ranges::all_of(sheet.frames, isSoundFrame) &&
           std::ranges::all_of(sheet.tags, isSoundTag);
}

std::string nearestFileTo(const AssetFolder& files, const fs::path& missing) {
    return suggestion(missing.filename().string(), files.list(missing.parent_path()));
}

// Some versions of Aseprite write the image's whole path on the artist's machine.
fs::path sheetImagePath(const AssetFolder& files, const fs::path& sheet, std::string named) {
    if (named.empty()) {
        return fs::path{sheet}.replace_extension(".png");
    }
    std::ranges::replace(named, '\\', '/');
    const fs::path whole = files.inside((sheet.parent_path() / pathOf(named)).lexically_normal());
    return !whole.empty() && files.find(whole)
               ? whole
               : sheet.parent_path() / pathOf(named.substr(named.rfind('/') + 1));
}

// Only a PNG's is read, since that is two numbers at a fixed place and needs no decoder.
graft_vec2 sheetImageSize(const Asset& image) {
    constexpr std::size_t largestImage = std::size_t{160} << 20U;
    constexpr std::size_t widthAt = 16;
    const std::string bytes = image.read(largestImage);
    if (bytes.starts_with("\x89PNG") && bytes.size() >= widthAt + 8) {
        const auto* size = reinterpret_cast<const unsigned char*>(bytes.data()) + widthAt;
        return {static_cast<float>(boost::endian::load_big_u32(size)),
                static_cast<float>(boost::endian::load_big_u32(size + 4))};
    }
    if (!bytes.starts_with("GIF8") && !bytes.starts_with("BM") && !bytes.starts_with("\xff\xd8")) {
        throw Error{image.shown.string() + ": it is not a PNG, GIF, BMP or JPEG image"};
    }
    return {longestSheetSide, longestSheetSide};
}

void checkFramesFit(const Sheet& sheet, graft_vec2 size) {
    if (std::max(size.x, size.y) > longestSheetSide) {
        throw Error{fmt::format(
            "{}:{}: the image '{}' is {:.0f}x{:.0f}, and the limit is {} pixels on a side",
            sheet.name, sheet.imageLine, sheet.image, size.x, size.y, ImageRequest::longestSide)};
    }
    if (const graft_vec2 meant = sheet.imageSize; size.x >= 2 * meant.x &&
                                                  size.x < longestSheetSide && meant.x > 0 &&
                                                  size.x * meant.y == size.y * meant.x) {
        throw Error{fmt::format(
            "{}:{}: the image '{}' is {:.0f}x{:.0f}, but the sheet is for one of "
            "{:.0f}x{:.0f}; export both at the same scale",
            sheet.name, sheet.imageLine, sheet.image, size.x, size.y, meant.x, meant.y)};
    }
    for (const SheetFrame& frame : sheet.frames) {
        const graft_rect& part = frame.source;
        if (part.x + part.w > size.x || part.y + part.h > size.y) {
            throw Error{fmt::format("{}:{}: the frame of {:.0f}x{:.0f} at {:.0f}, {:.0f} lies "
                                    "outside the image '{}', which is {:.0f}x{:.0f}",
                                    sheet.name, frame.line, part.w, part.h, part.x, part.y,
                                    sheet.image, size.x, size.y)};
        }
    }
}

} // namespace

Sheet loadSheet(const AssetFolder& files, const std::string& path) {
    std::string spelled = path;
    std::ranges::replace(spelled, '\\', '/');
    const fs::path own = files.inside(pathOf(spelled));
    if (own.empty()) {
        throw Error{fmt::format("the sheet '{}' is not in the mod's folder", printable(path))};
    }
    const std::optional<Asset> file = files.find(own);
    if (!file) {
        throw Error{fmt::format("there is no sheet '{}'{}{}", printable(path),
                                nearestFileTo(files, own), adviceForMissing(files))};
    }
    const SheetJob job{file->shown.string(), file->read(Sheet::largestFile)};
    Sheet sheet = runJob(file->origin, job);
    if (!isSoundSheet(sheet)) {
        throwDecoderGarbage(job.name);
    }
    sheet.name = job.name;
    const fs::path imagePath = sheetImagePath(files, own, sheet.image);
    sheet.image = imagePath.generic_string();
    const std::optional<Asset> image = files.find(imagePath);
    if (!image) {
        throw Error{fmt::format("{}:{}: there is no image '{}'{}", sheet.name, sheet.imageLine,
                                printable(sheet.image), nearestFileTo(files, imagePath))};
    }
    checkFramesFit(sheet, sheetImageSize(*image));
    return sheet;
}

} // namespace graft::host
