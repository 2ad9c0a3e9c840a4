#include "mods/plugin_folders.hpp"

#include "base/text.hpp"
#include "os/trust.hpp"

#include <algorithm>
#include <mutex>
#include <tuple>
#include <utility>

namespace graft::host {
namespace {

// As when a mod's `levels` folder is copied in after its library.
bool hasGainedFiles(const PluginPtr& plugin) {
    return plugin && plugin->problem.empty() && !plugin->files.hasFiles() &&
           ownsFiles(plugin->path, plugin->foundIn);
}

// Levels are looked for through folders of their own, which must not unpack every mod again.
PluginPtr readOrReuse(const fs::path& path, const FileStamp& stamp, const PluginFolder& folder) {
    struct Reading {
        FileStamp stamp;
        std::weak_ptr<const PluginFile> plugin;
    };
    static std::mutex mutex;
    static std::map<std::tuple<fs::path, fs::path, bool>, Reading> readings;
    const std::scoped_lock lock{mutex};
    std::erase_if(readings, [](const auto& entry) { return entry.second.plugin.expired(); });
    Reading& reading = readings[{path, folder.path, folder.isShipped}];
    PluginPtr plugin = reading.plugin.lock();
    if (!plugin || reading.stamp != stamp || hasGainedFiles(plugin)) {
        plugin = readPlugin(path, folder.isShipped, folder.path);
        reading = {stamp, plugin};
    }
    return plugin;
}

PluginPtr strayFile(const fs::path& path, const fs::path& foundIn, const std::string& advice) {
    auto stray = std::make_shared<PluginFile>();
    stray->path = path;
    stray->foundIn = foundIn;
    stray->manifest.name = printable(path.filename().string());
    stray->problem = advice;
    stray->isIgnored = true;
    return stray;
}

// Of two with one version, a copy that is kept inside a plugin's folder loses.
auto rankOf(const PluginFile& plugin, bool isInsidePlugin) {
    return std::pair{versionNumbers(plugin.problem.empty() ? plugin.manifest.version : "0"),
                     !isInsidePlugin};
}

} // namespace

PluginFolders::PluginFolders(std::vector<PluginFolder> searched)
    : wereModsTrusted(areModsTrusted()) {
    for (PluginFolder& folder : searched) {
        // A folder that is named twice would replace each of its plugins with itself.
        const auto isSame = [&](const Searched& other) {
            std::error_code ignored;
            return fs::equivalent(other.folder.path, folder.path, ignored);
        };
        folder.isShipped |= std::ranges::any_of(folders, [&](const Searched& other) {
            return other.folder.isShipped && isSame(other);
        });
        std::erase_if(folders, isSame);
        folders.push_back({std::move(folder)});
    }
    scan(Time::clock::now(), false);
}

std::vector<PluginPtr> PluginFolders::plugins() const {
    std::vector<PluginPtr> result;
    for (const Searched& searched : folders) {
        std::vector<const Watched*> found;
        for (const auto& [path, file] : searched.files) {
            // A plugin may well have an archive of its art's sources, or a tool's library.
            if (file.plugin && (!file.isInsidePlugin || file.plugin->problem.empty())) {
                found.push_back(&file);
            }
        }
        std::ranges::stable_sort(found, {}, [](const Watched* file) {
            return rankOf(*file->plugin, file->isInsidePlugin);
        });
        std::ranges::transform(found, std::back_inserter(result), &Watched::plugin);
        result.insert(result.end(), searched.strays.begin(), searched.strays.end());
    }
    return result;
}

bool PluginFolders::poll(Time now) {
    // Those that were refused for want of the player's consent get a fresh start.
    const bool hasAgreed = std::exchange(wereModsTrusted, areModsTrusted()) != areModsTrusted();
    for (Searched& searched : folders) {
        for (auto& [path, file] : searched.files) {
            if (hasAgreed && !searched.folder.isShipped) {
                file.read = {};
            }
        }
    }
    return scan(now, true);
}

bool PluginFolders::scan(Time now, bool waitsToSettle) {
    bool hasChanged = false;
    for (Searched& searched : folders) {
        // Until it is found below. The grace starts now, however long ago the last poll was.
        for (auto& [path, file] : searched.files) {
            file.missingSince = file.missingSince.value_or(now);
        }
        const FolderContents contents = searched.scanner.scan(searched.folder.path);
        hasChanged = readChanged(searched, contents, waitsToSettle) || hasChanged;
        hasChanged = noteStrays(searched, contents) || hasChanged;
        hasChanged = forgetRemoved(searched, now) || hasChanged;
    }
    return hasChanged;
}

bool PluginFolders::readChanged(Searched& searched, const FolderContents& contents,
                                bool waitsToSettle) {
    bool hasChanged = false;
    for (const auto& [path, isInsidePlugin] : contents.candidates) {
        const std::optional<FileStamp> stamp = stampOf(path);
        if (!stamp) {
            continue;
        }
        Watched& file = searched.files[path];
        file.missingSince.reset();
        const bool isSettled = std::exchange(file.last, *stamp) == *stamp && stamp->size > 0;
        if ((file.read == *stamp && !hasGainedFiles(file.plugin)) ||
            (waitsToSettle && !isSettled)) {
            continue;
        }
        const PluginFolder& folder = searched.folder;
        PluginPtr plugin = waitsToSettle ? readPlugin(path, folder.isShipped, folder.path)
                                         : readOrReuse(path, *stamp, folder);
        // If it was written to meanwhile, the copy may be half of each version.
        if (!waitsToSettle || stampOf(path) == stamp) {
            file = {std::move(plugin), *stamp, *stamp, {}, isInsidePlugin};
            hasChanged = true;
        }
    }
    return hasChanged;
}

bool PluginFolders::noteStrays(Searched& searched, const FolderContents& contents) {
    std::vector<PluginPtr> strays;
    for (const auto& [path, advice] : contents.strays) {
        const auto known = std::ranges::find(searched.strays, path, &PluginFile::path);
        const bool isKnown = known != searched.strays.end() && (*known)->problem == advice;
        strays.push_back(isKnown ? *known : strayFile(path, searched.folder.path, advice));
    }
    return std::exchange(searched.strays, strays) != strays;
}

bool PluginFolders::forgetRemoved(Searched& searched, Time now) {
    bool hasLostPlugin = false;
    std::erase_if(searched.files, [&](const auto& entry) {
        const Watched& file = entry.second;
        const bool isGone = file.missingSince && now - *file.missingSince > removalGrace;
        hasLostPlugin = hasLostPlugin || (isGone && file.plugin);
        return isGone;
    });
    return hasLostPlugin;
}

} // namespace graft::host
