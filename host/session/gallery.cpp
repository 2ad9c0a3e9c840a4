#include "session/gallery.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "render/png.hpp"

#include <algorithm>

namespace graft::host {
namespace {

constexpr std::size_t mostPixels = std::size_t{1} << 26U;

// Links are followed first, so that none can lead out.
bool liesInside(const fs::path& path, const fs::path& folder) {
    std::error_code badPath;
    std::error_code badFolder;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), badPath);
    const fs::path root = fs::canonical(folder, badFolder);
    return !badPath && !badFolder &&
           std::mismatch(root.begin(), root.end(), real.begin(), real.end()).first == root.end();
}

Picture missingPicture() {
    constexpr std::uint32_t side = 64;
    Picture checked = Picture::filled(side, side, 0xff4fd8ff);
    for (std::size_t i = 0; i < checked.pixels.size(); ++i) {
        checked.pixels[i] = (i / 4 + i / side / 4) % 2 == 0 ? checked.pixels[i] : 0x000000ff;
    }
    return checked;
}

} // namespace

Gallery::Gallery(fs::path assetFolder, Observer& listener)
    : assets(std::move(assetFolder)), observer(listener),
      font(std::make_shared<Font>(Font::load(assets / "text/font.txt"))),
      packed(std::make_shared<Atlas>(font, std::vector<Picture>{})) {}

void Gallery::update(const Connection& world) {
    const std::pair wanted{world.serial(), world.images().size()};
    if (std::exchange(packedFor, wanted) == wanted) {
        return;
    }
    std::vector<Picture> pictures;
    std::size_t pixels = 0;
    for (const ImageRequest& request : world.images()) {
        if (pixels > mostPixels) {
            observer.notice(Severity::warning,
                            "the plugins' textures are over 64 megapixels; the rest are left out");
            break;
        }
        pictures.push_back(request.path.empty()
                               ? Picture{request.width, request.height, request.pixels}
                               : pictureFor(request, world));
        pixels += pictures.back().pixels.size();
    }
    packed = std::make_shared<Atlas>(font, pictures);
}

bool Gallery::poll() {
    bool hasChanged = false;
    for (auto& [key, file] : files) {
        if (file.watch.poll()) {
            read(file);
            hasChanged = true;
            packedFor = {};
        }
    }
    return hasChanged;
}

const Picture& Gallery::pictureFor(const ImageRequest& request, const Connection& world) {
    fs::path folder = assets;
    for (const PluginPtr& plugin : world.plugins()) {
        folder = plugin->manifest.name == request.plugin ? plugin->path.parent_path() : folder;
    }
    auto found = files.find({folder, request.path});
    if (found == files.end()) {
        const bool isTheGames = !stampOf(folder / request.path) && stampOf(assets / request.path);
        File file{FileWatch{(isTheGames ? assets : folder) / request.path},
                  {folder, assets},
                  missingPicture()};
        read(file);
        found = files.emplace(std::pair{folder, request.path}, std::move(file)).first;
    }
    return found->second.picture;
}

// A file that cannot be read leaves the picture as it was.
void Gallery::read(File& file) {
    const fs::path& path = file.watch.file();
    try {
        if (std::none_of(file.roots.begin(), file.roots.end(),
                         [&](const fs::path& root) { return liesInside(path, root); })) {
            throw Error{path.string() +
                        ": a plugin may use only files inside its own folder or the game's"};
        }
        if (!stampOf(path)) {
            throw Error{path.string() + ": there is no such image file"};
        }
        file.picture = readPng(path);
    } catch (const Error& error) {
        observer.notice(Severity::warning, printable(error.what()));
    }
}

} // namespace graft::host
