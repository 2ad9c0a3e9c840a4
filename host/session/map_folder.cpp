#include "session/map_folder.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "render/image_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <locale>

namespace graft::host {
namespace {

std::u32string withoutCase(std::string_view name) {
    static const std::locale unicode = [] {
        try {
            return std::locale{"C.UTF-8"};
        } catch (const std::runtime_error&) {
            return std::locale::classic();
        }
    }();
    std::u32string folded;
    while (!name.empty()) {
        const auto letter = static_cast<wchar_t>(takeCodePoint(name).value_or(U'?'));
        folded += static_cast<char32_t>(std::tolower(letter, unicode));
    }
    return folded;
}

// As Windows and macOS find it, where many maps are made. A part with no match stays as it is.
fs::path inAnyCase(const fs::path& path, const fs::path& shown) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) {
        return path;
    }
    fs::path found;
    for (const fs::path& part : path) {
        std::vector<fs::path> matches;
        if (!fs::exists(found / part, ignored)) {
            const std::u32string wanted = withoutCase(part.string());
            for (const auto& entry : fs::directory_iterator{found.empty() ? "." : found, ignored}) {
                if (withoutCase(entry.path().filename().string()) == wanted) {
                    matches.push_back(entry.path().filename());
                }
            }
        }
        if (std::ranges::sort(matches); matches.size() > 1) {
            throw Error{fmt::format("{}: is ambiguous: it could mean '{}' or '{}'", shown.string(),
                                    matches[0].string(), matches[1].string())};
        }
        found /= matches.empty() ? part : matches.front();
    }
    return found;
}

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

} // namespace

bool liesInside(const fs::path& path, const fs::path& folder) {
    std::error_code badPath;
    std::error_code badFolder;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), badPath);
    const fs::path root = fs::canonical(folder, badFolder);
    return !badPath && !badFolder &&
           std::mismatch(root.begin(), root.end(), real.begin(), real.end()).first == root.end();
}

fs::path MapFolder::realPathOf(const fs::path& path) const {
    const auto refuse = [&] {
        throw Error{path.string() +
                    ": a plugin's level may use only files inside its own folder or the game's"};
    };
    fs::path real;
    if (plugin == nullptr) {
        real = inAnyCase(path, path);
    } else {
        const fs::path inside = fs::absolute(path).lexically_normal().lexically_relative(
            fs::absolute(plugin->shownFolder()).lexically_normal());
        if (inside.empty() || *inside.begin() == "..") {
            refuse();
        }
        real = inAnyCase(plugin->folder() / inside, path);
        if (const fs::path games = inAnyCase(assets / inside, path);
            !stampOf(real) && stampOf(games)) {
            real = games;
        }
        if (!liesInside(real, plugin->folder()) && !liesInside(real, assets)) {
            refuse();
        }
    }
    return real;
}

bool MapFolder::isThere(const fs::path& path) {
    if (realPaths.contains(path)) {
        return true;
    }
    const fs::path real = realPathOf(path);
    const std::optional<FileStamp> stamp = stampOf(real);
    if (plugin == nullptr || !plugin->unpacked) {
        stamps.emplace(real, stamp);
    }
    if (stamp) {
        realPaths.emplace(path, real);
    }
    return stamp.has_value();
}

fs::path MapFolder::find(const fs::path& path) {
    if (!isThere(path)) {
        throw Error{path.string() + ": there is no such file"};
    }
    return path;
}

std::vector<fs::path> MapFolder::projectsAbove(const fs::path& file) {
    const auto whole = [](const fs::path& path) {
        return fs::absolute(path / "").lexically_normal();
    };
    // A project that merely lies above the game or a plugin must not change their levels.
    const fs::path top = plugin != nullptr ? whole(plugin->shownFolder()) : whole(assets);
    for (fs::path folder = (file.parent_path() / ".").lexically_normal();;
         folder = (folder / "..").lexically_normal()) {
        const fs::path inside = whole(folder).lexically_relative(top);
        if (plugin != nullptr && (inside.empty() || *inside.begin() == "..")) {
            return {};
        }
        std::vector<fs::path> found;
        std::error_code unlisted;
        for (const auto& entry : fs::directory_iterator{
                 plugin != nullptr ? plugin->folder() / inside : folder, unlisted}) {
            const fs::path name = entry.path().filename();
            if (name.extension() == ".tiled-project" && !name.native().starts_with('.')) {
                found.push_back((folder / name).lexically_normal());
            }
        }
        if (!found.empty() || inside == "." || !whole(folder).has_relative_path()) {
            return found;
        }
    }
}

std::optional<std::string> MapFolder::readProjectFile(const fs::path& path) {
    return isThere(path) ? std::optional{contentsOf(path)} : std::nullopt;
}

void MapFolder::noteDefaults(std::string_view digest) {
    playHashes += hashText(contentHash(digest));
}

std::string MapFolder::contentsOf(const fs::path& path) const {
    return readFile(realPaths.at(path), largestMapFile);
}

std::string MapFolder::read(const fs::path& path) {
    std::string bytes = contentsOf(path);
    playHashes += hashText(contentHash(bytes));
    return bytes;
}

MapImage MapFolder::load(const ImageSource& image, bool isTinted) {
    const std::tuple key{image.path, contentHash(image.embedded), image.transparent, isTinted};
    if (const auto known = images.find(key); known != images.end()) {
        return known->second;
    }
    if (isTinted) {
        const MapImage plain = load(image, false);
        Picture picture = pictures[plain.number];
        return images[key] = layOnWhite(picture) ? keep(picture, image.path) : plain;
    }
    Picture picture = decodeImage(image.embedded.empty() ? contentsOf(image.path) : image.embedded,
                                  image.path.string(), mapImageLimit);
    if (image.transparent) {
        std::ranges::replace(picture.pixels, *image.transparent | 0xffU, 0U);
    }
    playHashes += fmt::format("{}x{} ", picture.width, picture.height);
    return images[key] = keep(std::move(picture), image.path);
}

MapImage MapFolder::keep(Picture picture, const fs::path& path) {
    constexpr std::size_t mostInAll = 2 * mapImageLimit.mostPixels;
    if ((pixels += picture.pixels.size()) > mostInAll) {
        throw Error{fmt::format("{}: takes the map's images past the limit of {} pixels in all",
                                path.string(), mostInAll)};
    }
    const MapImage kept{static_cast<std::uint32_t>(pictures.size()), picture.width, picture.height};
    pictures.push_back(std::move(picture));
    return kept;
}

} // namespace graft::host
