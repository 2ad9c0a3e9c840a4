// Reads the JSON of Aseprite's "Export Sprite Sheet".
#include "assets/sheet_job.hpp"

#include "base/text.hpp"
#include "formats/located_json.hpp"
#include "model/frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace graft::host {
namespace {

class SheetReader {
public:
    explicit SheetReader(const std::string& name) { sheet.name = name; }

    Sheet read(const LocatedJson& root) {
        readFrames(member(root, "frames"));
        if (const LocatedJson* meta = root.find("meta")) {
            readMeta(*meta);
        }
        return std::move(sheet);
    }

private:
    using Kind = LocatedJson::Kind;

    static constexpr int longestSide = ImageRequest::longestSide;

    [[noreturn]] void fail(const LocatedJson& where, const std::string& cause) const {
        throw Error{fmt::format("{}:{}: {}", sheet.name, where.line, cause)};
    }

    [[nodiscard]] const LocatedJson& member(const LocatedJson& object, std::string_view key) const {
        if (const LocatedJson* found = object.find(key)) {
            return *found;
        }
        for (const LocatedJson& other : object.items) {
            if (other.key.size() > 1 && key.size() > 1 && !isKnownKey(other.key)) {
                if (const std::string hint = suggestion(other.key, {std::string{key}});
                    !hint.empty()) {
                    fail(other, fmt::format("unknown key '{}'{}", printable(other.key, 80), hint));
                }
            }
        }
        fail(object, fmt::format("there must be an object with \"{}\" here", key));
    }

    static bool isKnownKey(std::string_view key) {
        return key == "filename" || key == "name" || key == "from" || key == "to" ||
               key == "frame" || key == "data" || key == "trimmed" || key == "meta";
    }

    [[nodiscard]] int whole(const LocatedJson& value, int least, int most) const {
        // Aseprite writes a tag's "repeat" as text.
        const std::optional<double> number =
            value.kind == Kind::number ? value.number : toNumber<double>(value.text);
        if (!number || !(*number >= least && *number <= most) || *number != std::floor(*number)) {
            fail(value, fmt::format("\"{}\" must be a whole number from {} to {}", value.key, least,
                                    most));
        }
        return static_cast<int>(*number);
    }

    [[nodiscard]] const std::string& text(const LocatedJson& value) const {
        if (value.kind != Kind::text) {
            fail(value, fmt::format("\"{}\" must be text", value.key));
        }
        return value.text;
    }

    [[nodiscard]] const std::vector<LocatedJson>& list(const LocatedJson& value) const {
        if (value.kind != Kind::list) {
            fail(value, fmt::format("\"{}\" must be a list", value.key));
        }
        return value.items;
    }

    [[nodiscard]] graft_vec2 pair(const LocatedJson& object, std::string_view first,
                                  std::string_view second, int least) const {
        return {static_cast<float>(whole(member(object, first), least, longestSide)),
                static_cast<float>(whole(member(object, second), least, longestSide))};
    }

    // A hash's keys are made from a pattern of the artist's. They may repeat, and say nothing of
    // the order.
    void readFrames(const LocatedJson& frames) {
        if (frames.items.empty()) {
            fail(frames, "\"frames\" must hold at least one frame");
        }
        if (frames.items.size() > Sheet::mostFrames) {
            fail(frames, fmt::format("the sheet has {} frames, and the limit is {}",
                                     frames.items.size(), Sheet::mostFrames));
        }
        for (const LocatedJson& frame : frames.items) {
            sheet.frames.push_back(readFrame(frame));
        }
    }

    [[nodiscard]] SheetFrame readFrame(const LocatedJson& json) const {
        const LocatedJson& part = member(json, "frame");
        const graft_vec2 corner = pair(part, "x", "y", 0);
        const graft_vec2 size = pair(part, "w", "h", 0);
        SheetFrame frame{
            .source = {corner.x, corner.y, size.x, size.y}, .canvas = size, .line = part.line};
        if (const LocatedJson* rotated = json.find("rotated");
            rotated != nullptr && rotated->number != 0) {
            fail(*rotated, "the frame is rotated; export the sheet without rotation");
        }
        if (const LocatedJson* canvas = json.find("sourceSize")) {
            frame.canvas = pair(*canvas, "w", "h", 0);
        }
        if (const LocatedJson* kept = json.find("spriteSourceSize")) {
            frame.offset = pair(*kept, "x", "y", -longestSide);
            if (kept->find("w") != nullptr) {
                removePadding(frame, pair(*kept, "w", "h", 0));
            }
        }
        if (const LocatedJson* duration = json.find("duration")) {
            frame.milliseconds = static_cast<std::uint32_t>(
                whole(*duration, 1, static_cast<int>(SheetFrame::longestMilliseconds)));
        }
        frame.feet = {frame.canvas.x / 2, frame.canvas.y};
        return frame;
    }

    // With "inner padding", the frame in the image has a border on each side of what was kept.
    static void removePadding(SheetFrame& frame, graft_vec2 kept) {
        graft_rect& part = frame.source;
        const float border = (part.w - kept.x) / 2;
        if (border > 0 && border == std::floor(border) && part.h - kept.y == 2 * border) {
            part = {part.x + border, part.y + border, kept.x, kept.y};
        }
    }

    void readMeta(const LocatedJson& meta) {
        if (const LocatedJson* image = meta.find("image")) {
            sheet.image = text(*image);
            sheet.imageLine = image->line;
        }
        if (const LocatedJson* size = meta.find("size")) {
            readSize(*size);
        }
        if (const LocatedJson* tags = meta.find("frameTags")) {
            if (list(*tags).size() > Sheet::mostTags) {
                fail(*tags, fmt::format("the sheet has {} tags, and the limit is {}",
                                        tags->items.size(), Sheet::mostTags));
            }
            for (const LocatedJson& tag : tags->items) {
                sheet.tags.push_back(readTag(tag));
            }
        }
        if (const LocatedJson* slices = meta.find("slices")) {
            const auto feet = std::ranges::find_if(slices->items, [](const LocatedJson& slice) {
                const LocatedJson* name = slice.find("name");
                return name != nullptr && (name->text == "feet" || name->text == "Feet");
            });
            if (feet != slices->items.end()) {
                readFeet(*feet);
            }
        }
    }

    void readSize(const LocatedJson& size) {
        const double width = member(size, "w").number;
        const double height = member(size, "h").number;
        if (std::max(width, height) > longestSide) {
            fail(size, fmt::format("the image is {:g}x{:g}, and the limit is {} pixels on a side",
                                   width, height, longestSide));
        }
        sheet.imageSize = {static_cast<float>(std::max(width, 0.0)),
                           static_cast<float>(std::max(height, 0.0))};
    }

    [[nodiscard]] std::uint32_t frameNumber(const LocatedJson& value,
                                            const std::string& tag) const {
        const auto number = static_cast<std::uint32_t>(whole(value, 0, 1 << 30));
        if (number >= sheet.frames.size()) {
            fail(value,
                 fmt::format("the tag '{}' has \"{}\": {}, but the sheet's frames are "
                             "numbered from 0 to {}",
                             printable(tag, 80), value.key, number, sheet.frames.size() - 1));
        }
        return number;
    }

    [[nodiscard]] SheetTag readTag(const LocatedJson& json) const {
        constexpr int mostRepeats = 65535;
        static const std::vector<std::string> directions{"forward", "reverse", "pingpong",
                                                         "pingpong_reverse"};
        const LocatedJson& name = member(json, "name");
        SheetTag tag{text(name), {}, name.line};
        FrameRun& run = tag.run;
        run.from = frameNumber(member(json, "from"), tag.name);
        run.to = frameNumber(member(json, "to"), tag.name);
        if (run.from > run.to) {
            fail(member(json, "to"),
                 fmt::format("the tag '{}' ends before it starts", printable(tag.name, 80)));
        }
        if (const LocatedJson* direction = json.find("direction")) {
            const std::string& way = text(*direction);
            if (std::ranges::count(directions, way) == 0) {
                const std::string hint = suggestion(way, directions);
                fail(*direction,
                     fmt::format("unknown direction '{}'{}", printable(way, 80),
                                 hint.empty() ? "; it must be forward, reverse, pingpong or "
                                                "pingpong_reverse"
                                              : hint));
            }
            run.isReversed = way.ends_with("reverse");
            run.isPingPong = way.starts_with("pingpong");
        }
        if (const LocatedJson* repeat = json.find("repeat")) {
            run.repeat = static_cast<std::uint32_t>(whole(*repeat, 0, mostRepeats));
        }
        return tag;
    }

    // Each of a slice's keys holds from its frame until the next key.
    void readFeet(const LocatedJson& slice) {
        std::map<std::size_t, graft_vec2> byFrame;
        for (const LocatedJson& key : list(member(slice, "keys"))) {
            const LocatedJson& bounds = member(key, "bounds");
            const graft_vec2 corner = pair(bounds, "x", "y", -longestSide);
            const graft_vec2 size = pair(bounds, "w", "h", 0);
            const LocatedJson* pivot = key.find("pivot");
            const graft_vec2 within = pivot != nullptr ? pair(*pivot, "x", "y", -longestSide)
                                                       : graft_vec2{size.x / 2, size.y};
            byFrame[static_cast<std::size_t>(whole(member(key, "frame"), 0, 1 << 30))] = {
                corner.x + within.x, corner.y + within.y};
        }
        for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
            if (const auto next = byFrame.upper_bound(i); next != byFrame.begin()) {
                sheet.frames[i].feet = std::prev(next)->second;
            }
        }
    }

    Sheet sheet;
};

} // namespace

Sheet SheetJob::run() const {
    constexpr std::size_t asepriteMagicAt = 4;
    if (bytes.starts_with("\x89PNG") ||
        (bytes.size() > asepriteMagicAt && bytes.compare(asepriteMagicAt, 2, "\xe0\xa5") == 0 &&
         bytes.find('\0') != std::string::npos)) {
        throw Error{name + ": a sheet is the JSON file that Aseprite writes with File > Export "
                           "Sprite Sheet, and this is the picture itself"};
    }
    return SheetReader{name}.read(parseLocatedJson(bytes, name));
}

} // namespace graft::host
