// Finds plugins, and notices when they come, change and go.
#pragma once

#include "platform/folders.hpp"
#include "plugins/plugin_file.hpp"

#include <chrono>
#include <map>
#include <optional>

namespace graft::host {

struct PluginFolder {
    fs::path path;
    bool isShipped = false;
};

/// A plugin is a `.so` or a `.zip` in one of the folders, or a `.so` in a folder directly inside
/// one. It polls, which also serves for folders that do not exist yet and for network drives.
class PluginFolders {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// A linker deletes its output before it writes it anew, which is no removal.
    static constexpr std::chrono::milliseconds removalGrace{500};

    explicit PluginFolders(std::vector<PluginFolder> searched);

    [[nodiscard]] PluginFolders shippedOnly() const;

    /// By folder, and then by path.
    [[nodiscard]] std::vector<PluginPtr> plugins() const;

    /// True if `plugins` has changed. A file is read once two polls in a row find it the same.
    bool poll(Time now);

private:
    struct Watched {
        PluginPtr plugin;
        FileStamp read;
        FileStamp last;
        std::optional<Time> missingSince;
    };

    bool scan(Time now, bool waitsToSettle);
    bool forgetRemoved(Time now);

    std::vector<PluginFolder> folders;
    std::map<std::pair<std::size_t, fs::path>, Watched> files;
};

} // namespace graft::host
