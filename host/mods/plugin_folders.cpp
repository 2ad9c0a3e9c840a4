#include "mods/plugin_folders.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "mods/examples.hpp"
#include "mods/file_kinds.hpp"
#include "os/trust.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>
#include <utility>

namespace graft::host {
namespace {

// As when a mod's `levels` folder is copied in after its library.
bool hasGainedFiles(const PluginPtr& plugin) {
    return plugin && plugin->problem.empty() && !plugin->isShipped && !plugin->files.hasFiles() &&
           ownsFiles(plugin->path, plugin->foundIn);
}

// Levels are looked for through folders of their own, which must not unpack every mod again.
class Readings {
public:
    struct Reading {
        std::weak_ptr<const PluginFile> plugin;
        std::weak_ptr<const PluginFile> lastSound;
        WatchList sources;
    };

    static Readings& ofProcess() {
        static Readings readings;
        return readings;
    }

    void note(const PluginPtr& plugin, const WatchList& sources) {
        const std::scoped_lock lock{mutex};
        if (all.size() >= sizeToSweepAt) {
            std::erase_if(all, [](const auto& entry) {
                return entry.second.plugin.expired() && entry.second.lastSound.expired();
            });
            sizeToSweepAt = 2 * all.size() + 1;
        }
        Reading& reading = all[keyOf(plugin->path, {plugin->foundIn, plugin->isShipped})];
        reading.plugin = plugin;
        reading.sources = sources;
        if (plugin->problem.empty()) {
            reading.lastSound = plugin;
        }
    }

    [[nodiscard]] Reading find(const fs::path& path, const PluginFolder& folder) {
        const std::scoped_lock lock{mutex};
        const auto found = all.find(keyOf(path, folder));
        return found != all.end() ? found->second : Reading{};
    }

private:
    using Key = std::tuple<std::string, std::string, bool>;

    static Key keyOf(const fs::path& path, const PluginFolder& folder) {
        return {path.string(), folder.path.string(), folder.isShipped};
    }

    std::mutex mutex;
    std::map<Key, Reading> all;
    std::size_t sizeToSweepAt = 1;
};

std::pair<PluginPtr, WatchList> readOrReuse(const fs::path& path, const PluginFolder& folder) {
    Readings::Reading reading = Readings::ofProcess().find(path, folder);
    PluginPtr known = reading.plugin.lock();
    if (known && known->data->isStale(known->files)) {
        known.reset();
    }
    if (known && reading.sources.stateNow() == reading.sources.stateThen() &&
        !hasGainedFiles(known)) {
        return {known, std::move(reading.sources)};
    }
    const PluginPtr read = readPlugin(path, folder.isShipped, folder.path);
    const PluginPtr plugin = known && known->fingerprint == read->fingerprint ? known : read;
    Readings::ofProcess().note(plugin, read->sources);
    return {plugin, read->sources};
}

// Nothing for an empty file, which is yet to be written. A folder is still being copied in for as
// long as anything in it changes.
std::optional<std::uint64_t> stateOfNew(const fs::path& path, bool isPluginFolder) {
    constexpr int mostEntries = 4096;
    if (const std::optional<FileStamp> stamp = stampOf(path)) {
        return stamp->size > 0 ? std::optional{contentHash(wire::encode(*stamp))} : std::nullopt;
    }
    std::uint64_t state = 0;
    int count = isPluginFolder ? mostEntries : 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{path, error}, end;
         !error && entry != end && count < mostEntries; entry.increment(error), ++count) {
        state += contentHash(entry->path().string() + wire::encode(stampOf(entry->path())));
    }
    return state;
}

bool isThere(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::is_regular_file(status) || fs::is_directory(status);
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

// Of two with one version, a copy that is kept inside a plugin's folder loses, and so does the
// archive that a mod with no code was packed into.
auto rankOf(const PluginFile& plugin, bool isInsidePlugin) {
    return std::tuple{versionNumbers(plugin.problem.empty() ? plugin.manifest.version : "0"),
                      !isInsidePlugin, plugin.hasLibrary || !plugin.files.isArchive()};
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
        if (const auto same = std::ranges::find_if(folders, isSame); same != folders.end()) {
            folder.examples = same->folder.examples;
        }
        std::erase_if(folders, isSame);
        FolderScanner scanner{folder.examples};
        folders.push_back({std::move(folder), std::move(scanner)});
    }
    for (Searched& one : folders) {
        scan(one, Time::clock::now());
        for (auto& [path, file] : one.files) {
            std::tie(file.plugin, file.sources) = readOrReuse(path, one.folder);
        }
    }
}

std::vector<PluginPtr> PluginFolders::plugins() const {
    std::vector<PluginPtr> result;
    for (const Searched& searched : folders) {
        // While its library is being replaced, a plugin's folder looks like a mod with no code.
        std::set<fs::path> relinked;
        for (const auto& [path, file] : searched.files) {
            if (file.missingSince && isLibrary(path)) {
                relinked.insert(path.parent_path() / "");
            }
        }
        std::vector<const Watched*> found;
        for (const auto& [path, file] : searched.files) {
            const PluginFile* plugin = file.plugin.get();
            if (plugin == nullptr || (plugin->isIgnored && plugin->problem.empty()) ||
                (!relinked.empty() && relinked.contains(path / ""))) {
                continue;
            }
            // A plugin may well have an archive of its art's sources, or a tool's library.
            if (!file.isInsidePlugin || (plugin->problem.empty() && plugin->hasLibrary)) {
                found.push_back(&file);
            }
        }
        std::ranges::stable_sort(found, {}, [&](const Watched* file) {
            // The player's own copy of an example wins, whatever its version.
            return std::pair{exampleAt(file->plugin->path, searched.folder.examples).empty(),
                             rankOf(*file->plugin, file->isInsidePlugin)};
        });
        std::ranges::transform(found, std::back_inserter(result), &Watched::plugin);
        result.insert(result.end(), searched.strays.begin(), searched.strays.end());
    }
    return result;
}

std::vector<PluginPtr> PluginFolders::workingPlugins() const {
    std::vector<PluginPtr> result = plugins();
    for (PluginPtr& plugin : result) {
        if (!plugin->problem.empty() && !plugin->isIgnored) {
            const PluginPtr sound = Readings::ofProcess()
                                        .find(plugin->path, {plugin->foundIn, plugin->isShipped})
                                        .lastSound.lock();
            plugin = sound ? sound : plugin;
        }
    }
    return result;
}

bool PluginFolders::poll(Time now) {
    constexpr std::size_t quietModsEachPoll = 32;
    // Those that were refused for want of the player's consent get a fresh start.
    const bool hasAgreed = std::exchange(wereModsTrusted, areModsTrusted()) != areModsTrusted();
    ++polls;
    bool hasChanged = false;
    for (Searched& searched : folders) {
        if (searched.scanner.hasChanged()) {
            hasChanged = scan(searched, now) || hasChanged;
        }
        const std::size_t turns = searched.files.size() / quietModsEachPoll + 1;
        std::size_t turn = polls;
        for (auto& [path, file] : searched.files) {
            file.isOutdated = file.isOutdated || (hasAgreed && !searched.folder.isShipped) ||
                              (file.plugin && file.plugin->data->poll(file.plugin->files));
            const bool isDue = ++turn % turns == 0 || !file.plugin || file.plugin->hasLibrary ||
                               file.lastState || file.hasBeenEdited || file.isOutdated;
            if (isDue && !file.missingSince) {
                hasChanged = readIfChanged(path, file, searched.folder) || hasChanged;
            }
        }
        hasChanged = forgetRemoved(searched, now) || hasChanged;
    }
    return hasChanged;
}

bool PluginFolders::scan(Searched& searched, Time now) {
    const FolderContents contents = searched.scanner.scan(searched.folder.path);
    // Until it is found below. The grace starts now, however long ago the last poll was.
    for (auto& [path, file] : searched.files) {
        file.missingSince = file.missingSince.value_or(now);
    }
    for (const auto& [path, isInsidePlugin] : contents.candidates) {
        if (isThere(path)) {
            Watched& file = searched.files[path];
            file.missingSince.reset();
            file.isInsidePlugin = isInsidePlugin;
        }
    }
    return noteStrays(searched, contents);
}

bool PluginFolders::readIfChanged(const fs::path& path, Watched& file, const PluginFolder& folder) {
    const std::optional<std::uint64_t> state =
        file.plugin ? file.sources.stateNow() : stateOfNew(path, path == folder.path);
    if (file.plugin && state == file.sources.stateThen()) {
        file.lastState.reset();
        if (!file.isOutdated && !hasGainedFiles(file.plugin)) {
            return false;
        }
    } else if (std::exchange(file.lastState, state) != state || !state || !isThere(path) ||
               stampOf(path).value_or(FileStamp{.size = 1}).size == 0) {
        return false;
    }
    const PluginPtr read = readPlugin(path, folder.isShipped, folder.path);
    // If it was written to meanwhile, the copy may be half of each version.
    WatchList sources = read->sources;
    if (sources.stateNow() != sources.stateThen()) {
        return false;
    }
    // Most changes to a mod's folder, such as the saving of a level, leave the mod as it was.
    const bool isNew = std::exchange(file.isOutdated, false) || !file.plugin ||
                       file.plugin->fingerprint != read->fingerprint;
    file.hasBeenEdited = file.plugin != nullptr;
    file.plugin = isNew ? read : file.plugin;
    file.sources = std::move(sources);
    file.lastState.reset();
    Readings::ofProcess().note(file.plugin, file.sources);
    return isNew;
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
