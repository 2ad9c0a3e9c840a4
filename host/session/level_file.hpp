// Finding and reading a level.
#pragma once

#include "level/level.hpp"
#include "plugins/plugin_folders.hpp"

#include <memory>

namespace graft::host {

struct LevelFile {
    /// For a level in an archive this goes on through the archive, and is no file's.
    fs::path path;
    /// How to find it from anywhere: a shipped level's name, `PLUGIN/NAME`, or an absolute path.
    std::string location;
    std::uint64_t hash = 0;
    std::optional<FileStamp> stamp;
    Level level;
};

using LevelPtr = std::shared_ptr<const LevelFile>;

/// Those in `levels/` beside the plugin's library, sorted.
[[nodiscard]] std::vector<std::string> levelNamesOf(const PluginFile& plugin);
/// One of them. Throws an Error.
[[nodiscard]] LevelPtr openLevelOf(const PluginFile& plugin, const std::string& name);

class LevelShelf {
public:
    /// It also has the levels of whichever plugins are in `pluginFolders` when it is asked.
    explicit LevelShelf(const fs::path& assets, std::vector<PluginFolder> pluginFolders = {})
        : shipped(assets / "levels"), searched(std::move(pluginFolders)) {}

    /// `name` is a file, relative to `folder`, or else a shipped level's name, or else a plugin's
    /// level as `NAME` or `PLUGIN/NAME`. Throws an Error.
    [[nodiscard]] LevelPtr open(const std::string& name, const fs::path& folder = {}) const;

    /// By its `LevelFile::location`, whatever the working folder holds.
    [[nodiscard]] LevelPtr openLocation(const std::string& location) const {
        return open(location, shipped);
    }

    /// In the order that they are played.
    [[nodiscard]] std::vector<std::string> shippedNames() const;

private:
    [[nodiscard]] std::vector<PluginPtr> plugins() const;
    [[nodiscard]] LevelPtr openFile(const fs::path& path) const;
    [[nodiscard]] LevelPtr openFromPlugins(const std::string& name, const fs::path& folder) const;

    fs::path shipped;
    std::vector<PluginFolder> searched;
};

} // namespace graft::host
