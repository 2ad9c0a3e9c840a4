#include "session/level_file.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "level/text_level.hpp"
#include "plugins/archive.hpp"
#include "plugins/roster.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace graft::host {
namespace {

constexpr std::string_view levelFolder = "levels";
constexpr const char* levelExtension = ".toml";

std::vector<std::string> levelNamesIn(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        if (entry.path().extension() == levelExtension &&
            !entry.path().filename().native().starts_with('.')) {
            names.push_back(entry.path().stem().string());
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

LevelPtr readLevel(const fs::path& file, const fs::path& shown, const std::string& location) {
    const std::optional<FileStamp> stamp = stampOf(shown);
    const std::string bytes = readFile(file, largestLevelFile);
    return std::make_shared<LevelFile>(LevelFile{shown, location, contentHash(bytes), stamp,
                                                 parseTextLevel(bytes, shown.string())});
}

// With or without its extension; empty if there is no such file.
fs::path levelFileIn(const fs::path& folder, const std::string& name) {
    for (const fs::path& path : {folder / name, folder / (name + levelExtension)}) {
        if (std::error_code ignored;
            fs::exists(path, ignored) && !fs::is_directory(path, ignored)) {
            return path;
        }
    }
    return {};
}

std::string withoutExtension(const std::string& name) {
    return name.ends_with(levelExtension) ? name.substr(0, name.rfind('.')) : name;
}

bool hasLevel(const PluginFile& plugin, const std::string& name) {
    const std::vector<std::string> names = levelNamesOf(plugin);
    return std::binary_search(names.begin(), names.end(), name);
}

} // namespace

std::vector<std::string> levelNamesOf(const PluginFile& plugin) {
    return levelNamesIn(plugin.folder() / levelFolder);
}

LevelPtr openLevelOf(const PluginFile& plugin, const std::string& name) {
    const fs::path file = fs::path{levelFolder} / (name + levelExtension);
    return readLevel(plugin.folder() / file, plugin.shownFolder() / file,
                     plugin.manifest.name + "/" + name);
}

LevelPtr LevelShelf::open(const std::string& name, const fs::path& folder) const {
    if (const fs::path file = levelFileIn(folder, name); !file.empty()) {
        return openFile(file);
    }
    // A level in an archive finds its neighbours first, as one in a folder does.
    if (isArchive(folder.parent_path())) {
        for (const PluginPtr& plugin : plugins()) {
            if (plugin->path == folder.parent_path() && hasLevel(*plugin, withoutExtension(name))) {
                return openLevelOf(*plugin, withoutExtension(name));
            }
        }
    }
    const fs::path file = levelFileIn(shipped, name);
    return file.empty() ? openFromPlugins(name, folder) : openFile(file);
}

std::vector<std::string> LevelShelf::shippedNames() const {
    return levelNamesIn(shipped);
}

std::vector<PluginPtr> LevelShelf::plugins() const {
    return Roster{PluginFolders{searched}.plugins()}.lineup().loadOrder;
}

LevelPtr LevelShelf::openFile(const fs::path& path) const {
    const fs::path absolute = fs::absolute(path);
    const fs::path folder = absolute.parent_path();
    std::error_code ignored;
    if (fs::equivalent(folder, shipped, ignored)) {
        return readLevel(path, path, path.stem().string());
    }
    if (folder.filename() == levelFolder && path.extension() == levelExtension) {
        for (const PluginPtr& plugin : plugins()) {
            if (fs::equivalent(folder, plugin->folder() / levelFolder, ignored)) {
                return readLevel(path, path, plugin->manifest.name + "/" + path.stem().string());
            }
        }
    }
    return readLevel(path, path, absolute.string());
}

LevelPtr LevelShelf::openFromPlugins(const std::string& name, const fs::path& folder) const {
    const std::string wanted = withoutExtension(name);
    std::vector<std::string> known = shippedNames();
    PluginPtr owner;
    for (const PluginPtr& plugin : plugins()) {
        for (const std::string& level : levelNamesOf(*plugin)) {
            known.push_back(level);
            known.push_back(plugin->manifest.name + "/" + level);
            if (known.back() == wanted) {
                return openLevelOf(*plugin, level);
            }
            if (level != wanted) {
                continue;
            }
            // Libraries that lie side by side share their levels.
            if (owner && owner->folder() != plugin->folder()) {
                throw Error{fmt::format("{0}: two plugins have this level; ask for {1}/{0} or {2}",
                                        level, owner->manifest.name, known.back())};
            }
            owner = plugin;
        }
    }
    if (owner) {
        return openLevelOf(*owner, wanted);
    }
    throw Error{(folder / name).string() + ": there is no such level file or shipped level" +
                suggestion(name, known)};
}

} // namespace graft::host
