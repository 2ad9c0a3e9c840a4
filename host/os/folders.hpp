// Where the game's files and the user's are.
#pragma once

#include "os/files.hpp"

#include <cstdint>
#include <optional>

namespace graft::host {

struct Folders {
    fs::path program; ///< this executable, even if its file has been replaced since it started
    fs::path shippedPlugins;
    fs::path assets;
    fs::path userPlugins;    ///< empty if the user has no home
    fs::path state;          ///< for logs and reports; empty if the user has no home
    fs::path saves{};        ///< likewise
    fs::path settings{};     ///< likewise
    fs::path worldProgram{}; ///< as `program` is, so that the two are always of one build
};

/// Relative to the executable, so that an installed game can be moved.
[[nodiscard]] Folders findFolders();

/// `Folders::shippedPlugins`, for code that the decoder links, which cannot ask the desktop.
[[nodiscard]] fs::path findShippedPlugins();

/// The program that reads strangers' files, kept open as `Folders::worldProgram` is.
[[nodiscard]] fs::path findDecoderProgram();

/// Changes whenever a file is written or replaced.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t changedAt = 0;
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Nothing, unless the path leads to an ordinary file.
[[nodiscard]] std::optional<FileStamp> stampOf(const fs::path& path);

/// Follows one file, and tells when it has changed and then been left alone.
class FileWatch {
public:
    explicit FileWatch(const fs::path& watched) : FileWatch(watched, stampOf(watched)) {}
    /// For a file that had the stamp `read` when it was read.
    FileWatch(fs::path watched, std::optional<FileStamp> read)
        : path(std::move(watched)), seen(read), last(read) {}

    /// True once for each change, when two polls in a row have found the same.
    bool poll();
    [[nodiscard]] const fs::path& file() const { return path; }

private:
    fs::path path;
    std::optional<FileStamp> seen;
    std::optional<FileStamp> last;
};

} // namespace graft::host
