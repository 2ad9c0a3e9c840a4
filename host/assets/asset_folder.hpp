// The files of the game or of one plugin, on the disk or in an archive.
#pragma once

#include "assets/decoding.hpp"
#include "assets/watch_list.hpp"
#include "os/folders.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

/// A file that has been found.
struct Asset {
    /// Throws an Error if it has more than `limit` bytes, or can no longer be read.
    [[nodiscard]] std::string read(std::size_t limit) const;

    fs::path shown; ///< for messages; for a file in an archive it goes on through the archive
    Origin origin = Origin::player;
    FileStamp stamp{};
    fs::path onDisk{};                             ///< empty if it is in an archive
    std::shared_ptr<const std::string> inMemory{}; ///< null unless it is
};

/// Cheap to copy. It touches nothing outside itself, so a plugin that names a path cannot learn
/// whether the player has such a file.
class AssetFolder {
public:
    using Members = std::map<fs::path, std::string>;

    /// With no files, for a library that only lies in this folder.
    explicit AssetFolder(fs::path folder = {}) : shown(std::move(folder)) {}
    AssetFolder(fs::path folder, Origin from);
    /// An archive's contents. The hash is of the archive.
    AssetFolder(fs::path archive, Origin from, Members contents, std::uint64_t hash);

    /// Of the folder or the archive.
    [[nodiscard]] const fs::path& path() const { return shown; }
    [[nodiscard]] bool isArchive() const { return members != nullptr; }
    [[nodiscard]] bool hasFiles() const { return isArchive() || !real.empty(); }

    /// `name`, which may be absolute, as a path from this folder; empty if it leads outside.
    [[nodiscard]] fs::path inside(const fs::path& name) const;
    /// In any letter case. Nothing if there is no such file, or `name` leads outside. Throws an
    /// Error if a link does, or two files match.
    [[nodiscard]] std::optional<Asset> find(const fs::path& name) const;
    /// The names in one of its folders, sorted, without hidden ones.
    [[nodiscard]] std::vector<std::string> list(const fs::path& folder) const;

    /// A copy that adds to `list` each file that it is asked for, and each folder that it lists.
    [[nodiscard]] AssetFolder notingIn(WatchList& list) const;

private:
    [[nodiscard]] std::vector<std::string> namesIn(const fs::path& resolved) const;
    [[nodiscard]] fs::path resolve(const fs::path& within, const fs::path& asked, int links) const;

    fs::path shown;
    Origin origin = Origin::mod;
    fs::path real; ///< with no links in it; empty unless the files are on the disk
    std::shared_ptr<const Members> members;
    std::uint64_t archiveHash = 0;
    WatchList* notes = nullptr;
};

/// A plugin's own file, or else the game's. Throws an Error if `name` leads outside both.
[[nodiscard]] std::optional<Asset> findAsset(const AssetFolder& own, const AssetFolder& game,
                                             const fs::path& name);

/// To follow "there is no such file", if the cause may be that the plugin has no folder.
[[nodiscard]] std::string adviceForMissing(const AssetFolder& own);

} // namespace graft::host
