#include "session/gallery.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "render/png.hpp"
#include "session/map_folder.hpp"

#include <algorithm>

namespace graft::host {
namespace {

constexpr std::size_t mostPixels = std::size_t{1} << 26U;

Picture missingPicture() {
    constexpr std::uint32_t side = 64;
    Picture checked = Picture::filled(side, side, 0xff4fd8ff);
    for (std::size_t i = 0; i < checked.pixels.size(); ++i) {
        checked.pixels[i] = (i / 4 + i / side / 4) % 2 == 0 ? checked.pixels[i] : 0x000000ff;
    }
    return checked;
}

fs::path imagePath(const PluginFile& plugin, const fs::path& assets, const std::string& name) {
    const bool isTheGames = !stampOf(plugin.folder() / name) && stampOf(assets / name);
    return (isTheGames ? assets : plugin.folder()) / name;
}

Picture readImageAt(const fs::path& path, const PluginFile& plugin, const fs::path& assets) {
    if (!liesInside(path, plugin.folder()) && !liesInside(path, assets)) {
        throw Error{path.string() +
                    ": a plugin may use only files inside its own folder or the game's"};
    }
    if (!stampOf(path)) {
        throw Error{path.string() + ": there is no such image file"};
    }
    return readPng(path);
}

// Names the archive, in place of the folder that it was unpacked to.
Error asShown(const Error& error, const PluginFile& plugin) {
    std::string message = error.what();
    if (const std::string folder = plugin.folder().string(); message.starts_with(folder)) {
        message.replace(0, folder.size(), plugin.shownFolder().string());
    }
    return Error{printable(message)};
}

} // namespace

Picture readImage(const PluginFile& plugin, const fs::path& assets, const std::string& name) {
    try {
        return readImageAt(imagePath(plugin, assets, name), plugin, assets);
    } catch (const Error& error) {
        throw asShown(error, plugin);
    }
}

Gallery::Gallery(fs::path assetFolder, Observer& listener)
    : assets(std::move(assetFolder)), observer(listener),
      font(std::make_shared<Font>(Font::load(assets / "text/font.txt"))),
      packed(std::make_shared<Atlas>(font, std::vector<Picture>{})) {}

void Gallery::update(const Connection& world) {
    const std::pair wanted{world.serial(), world.images().size()};
    const LevelPtr level =
        world.level() && !world.level()->pictures.empty() ? world.level() : nullptr;
    if (packedFor == wanted && packedLevel == level) {
        return;
    }
    packedFor = wanted;
    packedLevel = level;
    // Each reading of an archive has a folder of its own, which this must not keep for ever.
    std::erase_if(files, [&](const auto& entry) {
        const PluginPtr& plugin = entry.second.plugin;
        return plugin->unpacked &&
               std::count(world.plugins().begin(), world.plugins().end(), plugin) == 0;
    });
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
    packed = level ? std::make_shared<Atlas>(font, pictures, level->pictures)
                   : std::make_shared<Atlas>(font, pictures);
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
    const auto owner =
        std::find_if(world.plugins().begin(), world.plugins().end(), [&](const PluginPtr& plugin) {
            return plugin->manifest.name == request.plugin;
        });
    if (owner == world.plugins().end()) {
        static const Picture missing = missingPicture();
        return missing;
    }
    const std::pair key{(*owner)->folder(), request.path};
    auto found = files.find(key);
    if (found == files.end()) {
        File file{FileWatch{imagePath(**owner, assets, request.path)}, *owner, missingPicture()};
        read(file);
        found = files.emplace(key, std::move(file)).first;
    }
    return found->second.picture;
}

// A file that cannot be read leaves the picture as it was.
void Gallery::read(File& file) {
    try {
        file.picture = readImageAt(file.watch.file(), *file.plugin, assets);
    } catch (const Error& error) {
        observer.notice(Severity::warning, asShown(error, *file.plugin).what());
    }
}

} // namespace graft::host
