// The files that a Tiled map refers to, read from disk.
#pragma once

#include "level/tiled/tiled_map.hpp"
#include "platform/folders.hpp"
#include "plugins/plugin_file.hpp"
#include "render/picture.hpp"

#include <map>
#include <tuple>
#include <vector>

namespace graft::host {

/// Links are followed first, so that none can lead out.
[[nodiscard]] bool liesInside(const fs::path& path, const fs::path& folder);

class MapFolder final : public MapFiles {
public:
    /// A plugin's map may use only the files in its `owner`'s folder, and those in the same place
    /// among the game's assets. Any other map has no owner.
    MapFolder(const PluginFile* owner, fs::path gameAssets)
        : plugin(owner), assets(std::move(gameAssets)) {}

    fs::path find(const fs::path& path) override;
    std::string read(const fs::path& path) override;
    MapImage load(const ImageSource& image, bool isTinted) override;
    std::vector<fs::path> projectsAbove(const fs::path& file) override;
    std::optional<std::string> readProjectFile(const fs::path& path) override;
    void noteDefaults(std::string_view digest) override;

    std::vector<Picture> pictures;
    /// Each file that was looked for, as it was before it was read.
    std::map<fs::path, std::optional<FileStamp>> stamps;
    /// Of what shapes play: tilesets, templates, class defaults and the sizes of images.
    std::string playHashes;

private:
    [[nodiscard]] fs::path realPathOf(const fs::path& path) const;
    bool isThere(const fs::path& path);
    [[nodiscard]] std::string contentsOf(const fs::path& path) const;
    MapImage keep(Picture picture, const fs::path& path);

    const PluginFile* plugin;
    fs::path assets;
    std::map<fs::path, fs::path> realPaths; ///< by the paths that `find` gave
    std::map<std::tuple<fs::path, std::uint64_t, std::optional<graft_color>, bool>, MapImage>
        images;
    std::size_t pixels = 0;
};

} // namespace graft::host
