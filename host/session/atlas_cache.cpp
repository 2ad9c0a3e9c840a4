#include "session/atlas_cache.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/images/image_job.hpp"
#include "media/text/lettering.hpp"
#include "session/glyph_cache.hpp"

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

// Where a missing one would appear, so that it is read when it does.
fs::path watchedPath(const PluginFile& plugin, const AssetFolder& game, const std::string& name) {
    try {
        if (const std::optional<Asset> file = findAsset(plugin.files, game, pathOf(name))) {
            return file->onDisk;
        }
        return plugin.folder() / plugin.files.inside(name);
    } catch (const Error&) {
        return {}; // reading it gives the warning
    }
}

} // namespace

Picture readImage(const PluginFile& plugin, const AssetFolder& game, const std::string& name) {
    const std::optional<Asset> file = findAsset(plugin.files, game, pathOf(name));
    if (!file) {
        throw Error{(plugin.folder() / name).string() + ": there is no such image file" +
                    adviceForMissing(plugin.files)};
    }
    return decodeTexture(*file);
}

AtlasCache::AtlasCache(const fs::path& assetFolder, Observer& listener)
    : assets(assetFolder, Origin::game), observer(listener),
      font(std::make_shared<Font>(Font::load(assetFolder / "text/font.txt"))) {
    useFontsOf({});
    packed = std::make_shared<Atlas>(font, std::vector<Picture>{});
}

void AtlasCache::useFontsOf(std::vector<PluginPtr> mods) {
    const auto glyphs = std::make_shared<GlyphCache>(mods);
    for (const std::string& problem : glyphs->problems()) {
        observer.notice(Severity::warning, problem);
    }
    font = std::make_shared<Font>(font->withSource(glyphs));
    modsWithFonts = std::move(mods);
    useFont(font);
}

void AtlasCache::update(const Connection& world) {
    const std::pair wanted{world.serial(), world.images().size()};
    const LevelPtr level =
        world.level() && !world.level()->pictures.empty() ? world.level() : nullptr;
    if (packedFor == wanted && packedLevel == level) {
        return;
    }
    packedFor = wanted;
    packedLevel = level;
    std::vector<PluginPtr> mods = world.plugins();
    std::erase_if(mods, [](const PluginPtr& mod) { return mod->fonts.empty(); });
    if (mods != modsWithFonts) {
        useFontsOf(std::move(mods));
    }
    // Each reading of an archive has files of its own, which this must not keep for ever.
    std::erase_if(files, [&](const auto& entry) {
        const PluginPtr& plugin = entry.second.plugin;
        return plugin->files.isArchive() &&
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

bool AtlasCache::poll() {
    bool hasChanged = false;
    for (auto& [key, file] : files) {
        if (file.watch.poll()) {
            read(file, key.second);
            hasChanged = true;
            packedFor = {};
        }
    }
    return hasChanged;
}

const Picture& AtlasCache::pictureFor(const ImageRequest& request, const Connection& world) {
    const PluginPtr owner = findPlugin(world.plugins(), request.plugin);
    if (!owner) {
        static const Picture missing = missingPicture();
        return missing;
    }
    const std::pair key{owner->folder(), request.path};
    auto found = files.find(key);
    if (found == files.end()) {
        File file{FileWatch{watchedPath(*owner, assets, request.path)}, owner, missingPicture()};
        read(file, request.path);
        found = files.emplace(key, std::move(file)).first;
    }
    return found->second.picture;
}

// A file that cannot be read leaves the picture as it was.
void AtlasCache::read(File& file, const std::string& name) {
    try {
        file.picture = readImage(*file.plugin, assets, name);
    } catch (const Error& error) {
        observer.notice(Severity::warning, printable(error.what()));
    }
}

} // namespace graft::host
