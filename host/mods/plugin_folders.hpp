// Finds plugins, and notices when they come, change and go.
#pragma once

#include "mods/folder_scanner.hpp"
#include "mods/plugin_file.hpp"
#include "os/folders.hpp"

#include <chrono>
#include <map>
#include <optional>

namespace graft::host {

struct PluginFolder {
    fs::path path; ///< or one archive
    bool isShipped = false;
    fs::path examples{}; ///< where its marks of examples lead; see examples.hpp
};

/// A plugin is a library, a `.zip`, a level or a folder of a mod's files, in one of the folders or
/// a few folders below. It polls, which also serves for folders that do not exist yet and for
/// network drives.
class PluginFolders {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// A linker deletes its output before it writes it anew, which is no removal.
    static constexpr std::chrono::milliseconds removalGrace{500};

    explicit PluginFolders(std::vector<PluginFolder> searched);

    /// By folder and then by version, so that of two with one name the later should win. What only
    /// looks like a mod is among them: see `PluginFile::isIgnored`.
    [[nodiscard]] std::vector<PluginPtr> plugins() const;
    /// The same, but one that has a problem gives way to its last sound version, if this process is
    /// still using that.
    [[nodiscard]] std::vector<PluginPtr> workingPlugins() const;

    /// True if `plugins` has changed. A mod is read once two polls in a row find its files the
    /// same. A poll's cost has a bound, so among hundreds of mods a first change takes some polls
    /// to find.
    bool poll(Time now);

private:
    struct Watched {
        PluginPtr plugin; ///< null until it has been read
        WatchList sources;
        std::optional<std::uint64_t> lastState; ///< of its files, while they are changing
        std::optional<Time> missingSince;
        bool isInsidePlugin = false;
        bool hasBeenEdited = false;
        bool isOutdated = false;
    };

    struct Searched {
        PluginFolder folder;
        FolderScanner scanner{};
        std::map<fs::path, Watched> files{};
        std::vector<PluginPtr> strays{};
    };

    // Each says whether `plugins` has changed.
    static bool scan(Searched& searched, Time now);
    static bool readIfChanged(const fs::path& path, Watched& file, const PluginFolder& folder);
    static bool noteStrays(Searched& searched, const FolderContents& contents);
    static bool forgetRemoved(Searched& searched, Time now);

    std::vector<Searched> folders;
    bool wereModsTrusted;
    std::size_t polls = 0;
};

} // namespace graft::host
