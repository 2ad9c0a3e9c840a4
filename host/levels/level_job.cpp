#include "levels/level_job.hpp"

#include "base/hash.hpp"
#include "levels/text_level.hpp"
#include "levels/tiled/tiled_map.hpp"
#include "media/images/image_job.hpp"
#include "media/render/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace graft::host {
namespace {

// Tiled tints a picture as if it lay on white, and then gives it back its alpha. False if that
// makes no difference.
bool layOnWhite(Picture& picture) {
    bool hasChanged = false;
    for (graft_color& pixel : picture.pixels) {
        const std::uint32_t alpha = pixel & 0xffU;
        if (alpha == 0 || alpha == 0xff) {
            continue;
        }
        graft_color lighter = alpha;
        for (const unsigned shift : {8U, 16U, 24U}) {
            lighter |= (((pixel >> shift & 0xffU) * alpha + 127) / 255 + 255 - alpha) << shift;
        }
        pixel = lighter;
        hasChanged = true;
    }
    return hasChanged;
}

class AskedMapFiles final : public MapFiles {
public:
    AskedMapFiles(const LevelJob::Ask& source, DecodedLevel& result) : ask(source), map(result) {}

    fs::path find(const fs::path& path) override {
        if (!exists(path)) {
            throw Error{path.string() + ": there is no such file"};
        }
        return path;
    }

    std::string read(const fs::path& path) override {
        std::string bytes = contentsOf(path);
        map.playHashes += hashText(contentHash(bytes));
        return bytes;
    }

    MapImage load(const ImageSource& image, bool isTinted) override {
        const std::tuple key{image.path, contentHash(image.embedded), image.transparent, isTinted};
        if (const auto known = images.find(key); known != images.end()) {
            return known->second;
        }
        if (isTinted) {
            const MapImage plain = load(image, false);
            Picture picture = map.pictures[plain.number];
            return images[key] = layOnWhite(picture) ? keep(picture, image.path) : plain;
        }
        Picture picture =
            decodeImage(image.embedded.empty() ? contentsOf(image.path) : image.embedded,
                        image.path.string(), mapImageLimit);
        if (image.transparent) {
            std::ranges::replace(picture.pixels, *image.transparent | 0xffU, 0U);
        }
        map.playHashes += fmt::format("{}x{} ", picture.width, picture.height);
        return images[key] = keep(std::move(picture), image.path);
    }

    std::vector<fs::path> projectsAbove(const fs::path& file) override {
        const FileAnswer answer = ask({FileQuestion::Kind::projectsAbove, file.string()});
        return {answer.projects.begin(), answer.projects.end()};
    }

    std::optional<std::string> readProjectFile(const fs::path& path) override {
        return exists(path) ? std::optional{contentsOf(path)} : std::nullopt;
    }

    void noteDefaults(std::string_view digest) override {
        map.playHashes += hashText(contentHash(digest));
    }

private:
    // A map names its template once for each object.
    bool exists(const fs::path& path) {
        const auto known = existing.find(path);
        return known != existing.end()
                   ? known->second
                   : (existing[path] = ask({FileQuestion::Kind::exists, path.string()}).exists);
    }

    [[nodiscard]] std::string contentsOf(const fs::path& path) const {
        return ask({FileQuestion::Kind::contents, path.string()}).contents;
    }

    MapImage keep(Picture picture, const fs::path& path) {
        constexpr std::size_t mostInAll = 2 * mapImageLimit.mostPixels;
        if ((pixels += picture.pixels.size()) > mostInAll) {
            throw Error{fmt::format("{}: takes the map's images past the limit of {} pixels in all",
                                    path.string(), mostInAll)};
        }
        const MapImage kept{static_cast<std::uint32_t>(map.pictures.size()), picture.width,
                            picture.height};
        map.pictures.push_back(std::move(picture));
        return kept;
    }

    const LevelJob::Ask& ask;
    DecodedLevel& map;
    std::map<fs::path, bool> existing;
    std::map<std::tuple<fs::path, std::uint64_t, std::optional<graft_color>, bool>, MapImage>
        images;
    std::size_t pixels = 0;
};

} // namespace

bool isSound(const DecodedLevel& decoded) {
    const Level& level = decoded.level;
    const graft_rect& area = level.pictureArea;
    const auto isSide = [](std::uint32_t side) {
        return side > 0 && side <= Scene::longestViewSide;
    };
    return isSide(level.viewWidth) && isSide(level.viewHeight) && area.w >= 0 && area.h >= 0 &&
           std::ranges::all_of(decoded.pictures, [](const Picture& picture) {
               return isWholePicture(picture, mapImageLimit);
           });
}

DecodedLevel LevelJob::run(const Ask& ask) const {
    DecodedLevel decoded;
    AskedMapFiles files{ask, decoded};
    decoded.level = isTiled ? parseTiledMap(bytes, name, files) : parseTextLevel(bytes, name);
    return decoded;
}

DecodedLevel decodeLevel(Origin origin, const LevelJob& job, const LevelJob::Ask& ask) {
    if (origin == Origin::game) {
        return job.run(ask);
    }
    const auto answer = [&](std::string_view question) {
        return wire::encode(ask(wire::decode<FileQuestion>(question)));
    };
    DecodedLevel decoded = runInDecoder(origin, job, {answer});
    if (!isSound(decoded)) {
        throwDecoderGarbage(job.name);
    }
    return decoded;
}

} // namespace graft::host
