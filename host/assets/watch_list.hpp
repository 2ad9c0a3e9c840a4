// The files and folders that something was read from, so that it can be read again when they
// change.
#pragma once

#include "os/folders.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

/// When a folder last gained or lost an entry, which is cheaper to learn than what is in it.
class FolderTime {
public:
    /// Call it before listing the folder. False only if a list from the last call still holds.
    bool update(const fs::path& folder);

private:
    fs::file_time_type changedAt;
    bool isSettled = false; ///< any later change will give it a later time
};

class WatchList {
public:
    /// With the stamp that it had before it was read; none if it is missing.
    void addFile(const fs::path& path, const std::optional<FileStamp>& stamp);
    /// Only the names in it count.
    void addFolder(const fs::path& path, const std::vector<std::string>& names);

    /// A hash of how they were when they were added.
    [[nodiscard]] std::uint64_t stateThen() const { return then; }
    /// The same hash, of how they are now.
    [[nodiscard]] std::uint64_t stateNow();

private:
    struct Entry {
        fs::path path;
        bool isFolder = false;
        std::uint64_t state = 0;
        FolderTime time{};
    };

    void add(Entry entry);

    std::vector<Entry> entries;
    std::uint64_t then = 0;
};

} // namespace graft::host
