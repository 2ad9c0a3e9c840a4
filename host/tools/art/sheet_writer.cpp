#include "tools/art/sheet_writer.hpp"

#include "base/error.hpp"
#include "model/frame.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

using SheetJson = nlohmann::ordered_json;

// The numbers come from a plugin, so they may be anything.
std::int32_t sheetPixels(float number) {
    constexpr float most = ImageRequest::longestSide;
    return std::isfinite(number) ? static_cast<std::int32_t>(std::clamp(number, -most, most)) : 0;
}

Picture partOfImage(const Picture& image, const graft_rect& source, bool isMirrored) {
    Picture part =
        Picture::filled(static_cast<std::uint32_t>(std::max(sheetPixels(source.w), 0)),
                        static_cast<std::uint32_t>(std::max(sheetPixels(source.h), 0)), 0);
    // Below zero these wrap round, and so are out of range too.
    const auto left = static_cast<std::uint32_t>(sheetPixels(source.x));
    const auto top = static_cast<std::uint32_t>(sheetPixels(source.y));
    for (std::uint32_t y = 0; y < part.height; ++y) {
        for (std::uint32_t x = 0; x < part.width; ++x) {
            if (left + x < image.width && top + y < image.height) {
                part.at(isMirrored ? part.width - 1 - x : x, y) = image.at(left + x, top + y);
            }
        }
    }
    return part;
}

SheetJson boundsJson(float x, float y, float w, float h) {
    return {
        {"x", sheetPixels(x)}, {"y", sheetPixels(y)}, {"w", sheetPixels(w)}, {"h", sheetPixels(h)}};
}

SheetJson sheetFrameJson(const SheetFrame& frame, const std::string& name) {
    const auto& [x, y, w, h] = frame.source;
    return {
        {"filename", name},
        {"frame", boundsJson(x, y, w, h)},
        {"rotated", false},
        {"trimmed", w != frame.canvas.x || h != frame.canvas.y},
        {"spriteSourceSize", boundsJson(frame.offset.x, frame.offset.y, w, h)},
        {"sourceSize", {{"w", sheetPixels(frame.canvas.x)}, {"h", sheetPixels(frame.canvas.y)}}},
        {"duration", frame.milliseconds}};
}

SheetJson sheetTagJson(const SheetTag& tag) {
    const FrameRun& run = tag.run;
    const char* straight = run.isReversed ? "reverse" : "forward";
    const char* toAndFro = run.isReversed ? "pingpong_reverse" : "pingpong";
    SheetJson json{{"name", tag.name},
                   {"from", run.from},
                   {"to", run.to},
                   {"direction", run.isPingPong ? toAndFro : straight}};
    if (run.repeat > 0) {
        json["repeat"] = std::to_string(run.repeat);
    }
    return json;
}

// A slice's bottom edge may have its middle on half a pixel, which a pivot may not.
SheetJson feetSlicesJson(const std::vector<SheetFrame>& frames) {
    const auto isUsual = [](const SheetFrame& frame) {
        return frame.feet.x == frame.canvas.x / 2 && frame.feet.y == frame.canvas.y;
    };
    if (std::ranges::all_of(frames, isUsual)) {
        return SheetJson::array();
    }
    SheetJson keys = SheetJson::array();
    for (const SheetFrame& frame : frames) {
        const auto& [x, y] = frame.feet;
        const float left = std::ceil(x) - 1;
        keys.push_back(
            {{"frame", keys.size()}, {"bounds", boundsJson(left, y - 1, 2 * (x - left), 1)}});
    }
    return SheetJson::array({{{"name", "feet"}, {"keys", keys}}});
}

std::string sheetJsonText(const SheetJson& json) {
    return json.dump(1, ' ', false, SheetJson::error_handler_t::replace);
}

} // namespace

const SheetWriter::Cell& SheetWriter::place(Picture part) {
    constexpr std::uint32_t widestRow = 2048;
    if (const auto same = std::ranges::find(cells, part, &Cell::picture); same != cells.end()) {
        return *same;
    }
    if (rowEnd + part.width > widestRow) {
        rowTop = height;
        rowEnd = 0;
    }
    const std::uint32_t left = rowEnd;
    rowEnd += part.width;
    width = std::max(width, rowEnd);
    height = std::max(height, rowTop + part.height);
    if (height > ImageRequest::longestSide) {
        throw Error{fmt::format("the art does not fit in a sheet that is {} pixels high",
                                ImageRequest::longestSide)};
    }
    return cells.emplace_back(Cell{std::move(part), left, rowTop});
}

void SheetWriter::addTag(const std::string& name, const Picture& image,
                         const std::vector<SheetFrame>& from, FrameRun run, bool isMirrored) {
    if (frames.size() + from.size() > Sheet::mostFrames) {
        throw Error{fmt::format("the art has more than a sheet's {} frames", Sheet::mostFrames)};
    }
    if (from.empty()) {
        return;
    }
    if (tags.empty() || !tags.back().name.starts_with(SheetTag::texturePrefix)) {
        rowTop = height;
        rowEnd = 0;
    }
    run.from = static_cast<std::uint32_t>(frames.size());
    for (SheetFrame frame : from) {
        const Cell& cell = place(partOfImage(image, frame.source, isMirrored));
        frame.source.x = static_cast<float>(cell.x);
        frame.source.y = static_cast<float>(cell.y);
        if (isMirrored) {
            frame.offset.x = frame.canvas.x - frame.offset.x - frame.source.w;
            frame.feet.x = frame.canvas.x - frame.feet.x;
        }
        frames.push_back(frame);
    }
    run.to = static_cast<std::uint32_t>(frames.size() - 1);
    tags.push_back({name, run});
}

Picture SheetWriter::picture() const {
    Picture whole = Picture::filled(width, std::max(height, 1U), 0);
    for (const Cell& cell : cells) {
        for (std::uint32_t y = 0; y < cell.picture.height; ++y) {
            for (std::uint32_t x = 0; x < cell.picture.width; ++x) {
                whole.at(cell.x + x, cell.y + y) = cell.picture.at(x, y);
            }
        }
    }
    return whole;
}

std::string SheetWriter::json(const std::string& imageName) const {
    SheetJson frameList = SheetJson::array();
    SheetJson tagList = SheetJson::array();
    for (const SheetTag& tag : tags) {
        tagList.push_back(sheetTagJson(tag));
        for (std::uint32_t i = tag.run.from; i <= tag.run.to; ++i) {
            frameList.push_back(
                sheetFrameJson(frames[i], fmt::format("{} {}", tag.name, i - tag.run.from)));
        }
    }
    const SheetJson meta{{"app", "graft art"},
                         {"image", imageName},
                         {"format", "RGBA8888"},
                         {"size", {{"w", width}, {"h", std::max(height, 1U)}}},
                         {"scale", "1"},
                         {"frameTags", tagList},
                         {"slices", feetSlicesJson(frames)}};
    return sheetJsonText({{"frames", frameList}, {"meta", meta}}) + "\n";
}

std::string quotedText(const std::string& text) {
    return sheetJsonText(text);
}

} // namespace graft::host
