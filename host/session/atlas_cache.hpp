// Turns the pictures that a world asks for into an atlas, and keeps it up to date.
#pragma once

#include "media/render/atlas.hpp"
#include "os/folders.hpp"
#include "session/observer.hpp"

#include <map>

namespace graft::host {

/// Reads an image that a plugin asks for: its own file, or else the game's. Throws an Error.
[[nodiscard]] Picture readImage(const PluginFile& plugin, const AssetFolder& game,
                                const std::string& name);

class AtlasCache {
public:
    /// Throws an Error if the font cannot be read.
    AtlasCache(const fs::path& assetFolder, Observer& listener);

    /// Takes in what the world has asked for since the last call.
    void update(const Connection& world);
    /// Reads again the files that have changed. True if any had; then call `update`.
    bool poll();

    [[nodiscard]] const std::shared_ptr<const Atlas>& atlas() const { return packed; }

private:
    struct File {
        FileWatch watch;
        PluginPtr plugin;
        Picture picture;
    };

    void useFontsOf(std::vector<PluginPtr> mods);
    const Picture& pictureFor(const ImageRequest& request, const Connection& world);
    void read(File& file, const std::string& name);

    AssetFolder assets;
    Observer& observer;
    std::shared_ptr<const Font> font;
    std::vector<PluginPtr> modsWithFonts;
    std::shared_ptr<const Atlas> packed;
    std::map<std::pair<fs::path, std::string>, File> files; ///< by plugin folder and path
    std::pair<std::uint64_t, std::size_t> packedFor;        ///< a world, and its number of images
    LevelPtr packedLevel;                                   ///< null unless it has pictures
};

} // namespace graft::host
