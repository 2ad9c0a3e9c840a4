// The files that a Tiled map refers to, and which of them it may have.
#pragma once

#include "assets/asset_folder.hpp"
#include "levels/level_job.hpp"

#include <map>

namespace graft::host {

/// Links are followed first, so that none can lead out.
[[nodiscard]] bool liesInside(const fs::path& path, const fs::path& folder);

class MapFolder {
public:
    /// A plugin's map may use only the files of its `owner`, and those in the same place among the
    /// game's assets. Any other map has no owner.
    MapFolder(fs::path map, const AssetFolder* owner, const fs::path& gameAssets)
        : mapFile(std::move(map)), own(owner), game(gameAssets, Origin::game) {}

    /// Throws an Error that starts with the file's path.
    [[nodiscard]] FileAnswer answer(const FileQuestion& question);

    /// Each file that was looked for, as it was before it was read.
    std::map<fs::path, std::optional<FileStamp>> stamps;

private:
    [[nodiscard]] std::optional<Asset> find(const fs::path& path);
    [[nodiscard]] std::vector<std::string> projectsAbove(const fs::path& file) const;

    fs::path mapFile;
    const AssetFolder* own;
    AssetFolder game;
};

} // namespace graft::host
