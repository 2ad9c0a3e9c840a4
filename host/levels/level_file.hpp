// Finding and reading a level.
#pragma once

#include "model/level.hpp"
#include "model/picture.hpp"
#include "mods/plugin_folders.hpp"

#include <map>
#include <memory>

namespace graft::host {

[[nodiscard]] bool hasLevelExtension(const fs::path& path);
/// By its contents if its name does not say.
[[nodiscard]] bool isTiledMap(const fs::path& file, std::string_view bytes);

/// Files, as they were when they were read.
using FileStamps = std::map<fs::path, std::optional<FileStamp>>;

struct LevelFile {
    /// For a level in an archive this goes on through the archive, and is no file's.
    fs::path path;
    /// How to find it from anywhere: a shipped level's name, `PLUGIN/NAME`, `PLUGIN/replace/NAME`,
    /// or an absolute path.
    std::string location;
    std::uint64_t hash = 0; ///< of all that shapes play, which the colours of its images do not
    FileStamps sources;     ///< its own file, and those that it refers to
    Level level;
    std::vector<Picture> pictures{};
};

using LevelPtr = std::shared_ptr<const LevelFile>;

/// Its own, without those that replace the game's. Sorted.
[[nodiscard]] std::vector<std::string> levelNamesOf(const PluginFile& plugin);
/// One of them, or with `replace/NAME` its version of one of the game's. Throws an Error.
[[nodiscard]] LevelPtr openLevelOf(const PluginFile& plugin, const std::string& name,
                                   const fs::path& assets = findFolders().assets);

/// For one of the game's own levels, what the last of these mods has in its place, if any has.
/// Otherwise `level` itself. Throws an Error.
[[nodiscard]] LevelPtr versionInUse(const LevelPtr& level, const std::vector<PluginPtr>& loadOrder);

class LevelLoader {
public:
    /// It also has the levels of whichever plugins are in `pluginFolders` when it is asked.
    explicit LevelLoader(const fs::path& assets, std::vector<PluginFolder> pluginFolders = {})
        : shipped(assets / "levels"), searched(std::move(pluginFolders)) {}

    /// `name` is a file, relative to `folder`, or else a shipped level's name, or else a plugin's
    /// level as `NAME` or `PLUGIN/NAME`. Throws an Error.
    [[nodiscard]] LevelPtr open(const std::string& name, const fs::path& folder = {}) const {
        return openNamed(name, folder, true);
    }

    /// As `open`, but with the replacement that the plugins in the folders have for it.
    [[nodiscard]] LevelPtr openInUse(const std::string& name) const;

    /// By its `LevelFile::location`, whatever the working folder holds.
    [[nodiscard]] LevelPtr openLocation(const std::string& location) const {
        return open(location, shipped);
    }

    /// As `open`, for a name that a plugin gives, which can lead only to a file that is named as
    /// levels are.
    [[nodiscard]] LevelPtr openDoor(const std::string& name, const fs::path& folder) const {
        return openNamed(name, folder, false);
    }

    /// Sorted.
    [[nodiscard]] std::vector<std::string> shippedNames() const;
    [[nodiscard]] fs::path assets() const { return shipped.parent_path(); }

private:
    [[nodiscard]] std::vector<PluginPtr> plugins() const;
    /// None, and at no cost, if the folder cannot hold a plugin's levels.
    [[nodiscard]] std::vector<PluginPtr> possibleOwners(const fs::path& folder) const;
    [[nodiscard]] LevelPtr openNamed(const std::string& name, const fs::path& folder,
                                     bool isAnyFile) const;
    [[nodiscard]] LevelPtr openFile(const fs::path& path, PluginPtr owner) const;
    [[nodiscard]] LevelPtr openFromPlugins(const std::string& name, const fs::path& folder) const;

    fs::path shipped;
    std::vector<PluginFolder> searched;
};

/// Follows the files of the level in play.
class LevelWatch {
public:
    /// The level as it is now, once for each time that its files are saved with a change in them;
    /// otherwise null. Throws an Error if it can no longer be read.
    [[nodiscard]] LevelPtr poll(const LevelPtr& playing, const LevelLoader& loader);

private:
    void watch(const FileStamps& files);

    LevelPtr watched;
    std::vector<FileWatch> watches;
};

} // namespace graft::host
