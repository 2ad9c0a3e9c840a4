#include "plugins/plugin_folders.hpp"

#include <algorithm>
#include <utility>

namespace graft::host {
namespace {

// Hidden files are editors', archivers' and downloaders' own.
void listLibraries(const fs::path& folder, bool looksInside, std::vector<fs::path>& found) {
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().native().starts_with('.')) {
            continue;
        }
        if (!entry->is_directory(ignored)) {
            if (entry->path().extension() == ".so") {
                found.push_back(entry->path());
            }
        } else if (looksInside) {
            listLibraries(entry->path(), false, found);
        }
    }
}

} // namespace

PluginFolders::PluginFolders(std::vector<PluginFolder> searched) {
    for (PluginFolder& folder : searched) {
        // A folder that is named twice would replace each of its plugins with itself.
        const auto isSame = [&](const PluginFolder& other) {
            std::error_code ignored;
            return fs::equivalent(other.path, folder.path, ignored);
        };
        folder.isShipped |= std::any_of(folders.begin(), folders.end(), [&](const auto& other) {
            return other.isShipped && isSame(other);
        });
        std::erase_if(folders, isSame);
        folders.push_back(std::move(folder));
    }
    scan(Time::clock::now(), false);
}

PluginFolders PluginFolders::shippedOnly() const {
    std::vector<PluginFolder> kept = folders;
    std::erase_if(kept, [](const PluginFolder& folder) { return !folder.isShipped; });
    return PluginFolders{kept};
}

std::vector<PluginPtr> PluginFolders::plugins() const {
    std::vector<PluginPtr> result;
    for (const auto& [place, file] : files) {
        if (file.plugin) {
            result.push_back(file.plugin);
        }
    }
    return result;
}

bool PluginFolders::poll(Time now) {
    return scan(now, true);
}

bool PluginFolders::scan(Time now, bool waitsToSettle) {
    // Until it is found below. The grace starts now, however long ago the last poll was.
    for (auto& [place, file] : files) {
        file.missingSince = file.missingSince.value_or(now);
    }
    bool hasChanged = false;
    for (std::size_t i = 0; i < folders.size(); ++i) {
        std::vector<fs::path> paths;
        listLibraries(folders[i].path, true, paths);
        for (const fs::path& path : paths) {
            const std::optional<FileStamp> stamp = stampOf(path);
            if (!stamp) {
                continue;
            }
            Watched& file = files[{i, path}];
            file.missingSince.reset();
            const bool isSettled = std::exchange(file.last, *stamp) == *stamp && stamp->size > 0;
            if (file.read == *stamp || (waitsToSettle && !isSettled)) {
                continue;
            }
            PluginPtr plugin = readPlugin(path, folders[i].isShipped);
            // If it was written to meanwhile, the copy may be half of each version.
            if (!waitsToSettle || stampOf(path) == stamp) {
                file.plugin = std::move(plugin);
                file.read = *stamp;
                hasChanged = true;
            }
        }
    }
    return forgetRemoved(now) || hasChanged;
}

bool PluginFolders::forgetRemoved(Time now) {
    bool hasLostPlugin = false;
    std::erase_if(files, [&](const auto& entry) {
        const Watched& file = entry.second;
        const bool isGone = file.missingSince && now - *file.missingSince > removalGrace;
        hasLostPlugin = hasLostPlugin || (isGone && file.plugin);
        return isGone;
    });
    return hasLostPlugin;
}

} // namespace graft::host
