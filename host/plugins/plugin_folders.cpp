#include "plugins/plugin_folders.hpp"

#include "plugins/archive.hpp"

#include <algorithm>
#include <utility>

namespace graft::host {
namespace {

// A library for another system is listed, to be refused, unless there is one for this beside it.
void addForeign(const std::vector<fs::path>& foreign, bool isOnePlugins,
                std::vector<fs::path>& found) {
    for (const fs::path& path : foreign) {
        const auto standsIn = [&](const fs::path& other) {
            return other.parent_path() == path.parent_path() &&
                   (isOnePlugins || other.stem() == path.stem());
        };
        if (std::none_of(found.begin(), found.end(), standsIn)) {
            found.push_back(path);
        }
    }
}

// Hidden files are editors', archivers' and downloaders' own.
void listLibraries(const fs::path& folder, bool looksInside, std::vector<fs::path>& found) {
    std::vector<fs::path> foreign;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        if (path.filename().native().starts_with('.')) {
            continue;
        }
        if (std::error_code ignored; entry->is_directory(ignored)) {
            if (looksInside) {
                listLibraries(path, false, found);
            }
        } else if (path.extension() == ".so" || (looksInside && isArchive(path))) {
            found.push_back(path);
        } else if (isForeignLibrary(path)) {
            foreign.push_back(path);
        }
    }
    std::sort(foreign.begin(), foreign.end());
    addForeign(foreign, !looksInside, found);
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
    // The files that it has read are kept, or each would seem to be a new build.
    PluginFolders kept{std::vector<PluginFolder>{}};
    for (std::size_t i = 0; i < folders.size(); ++i) {
        if (folders[i].isShipped) {
            for (const auto& [place, file] : files) {
                if (place.first == i) {
                    kept.files[{kept.folders.size(), place.second}] = file;
                }
            }
            kept.folders.push_back(folders[i]);
        }
    }
    return kept;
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
