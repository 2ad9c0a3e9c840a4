// Notices when any of a project's own files is saved, added or removed.
#pragma once

#include "os/folders.hpp"

#include <map>

namespace graft::host {

/// It leaves out build folders, hidden files and editors' backups.
class SourceWatch {
public:
    SourceWatch(fs::path sourceFolder, fs::path buildFolder);

    /// True once for each change, when two polls in a row have found the same.
    bool poll();
    /// Since `poll` was last true, or else since the start.
    [[nodiscard]] bool hasChanged() const { return scan() != seen; }

private:
    using Stamps = std::map<fs::path, FileStamp>;

    [[nodiscard]] Stamps scan() const;
    void scanInto(Stamps& stamps, const fs::path& folder) const;

    fs::path source;
    fs::path built;
    Stamps seen = scan();
    Stamps last = seen;
};

} // namespace graft::host
