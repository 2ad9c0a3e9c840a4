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
    fs::path path;
    bool isShipped = false;
};

/// A plugin is a library or a `.zip` in one of the folders, or a few folders below. It polls, which
/// also serves for folders that do not exist yet and for network drives.
class PluginFolders {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// A linker deletes its output before it writes it anew, which is no removal.
    static constexpr std::chrono::milliseconds removalGrace{500};

    explicit PluginFolders(std::vector<PluginFolder> searched);

    /// By folder and then by version, so that of two with one name the later should win. What only
    /// looks like a mod is among them: see `PluginFile::isIgnored`.
    [[nodiscard]] std::vector<PluginPtr> plugins() const;

    /// True if `plugins` has changed. A file is read once two polls in a row find it the same.
    bool poll(Time now);

private:
    struct Watched {
        PluginPtr plugin;
        FileStamp read;
        FileStamp last;
        std::optional<Time> missingSince;
        bool isInsidePlugin = false;
    };

    struct Searched {
        PluginFolder folder;
        FolderScanner scanner{};
        std::map<fs::path, Watched> files{};
        std::vector<PluginPtr> strays{};
    };

    bool scan(Time now, bool waitsToSettle);
    // Each says whether `plugins` has changed.
    static bool readChanged(Searched& searched, const FolderContents& contents, bool waitsToSettle);
    static bool noteStrays(Searched& searched, const FolderContents& contents);
    static bool forgetRemoved(Searched& searched, Time now);

    std::vector<Searched> folders;
    bool wereModsTrusted;
};

} // namespace graft::host
