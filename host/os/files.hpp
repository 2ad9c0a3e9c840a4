// Reading and writing whole files. Each failure is an Error that names the file and the cause.
#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace graft::host {

namespace fs = std::filesystem;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// For a name that a stranger gave. Throws an Error if the system cannot spell it, as Windows
/// cannot spell what is not UTF-8.
[[nodiscard]] fs::path pathOf(std::string_view name);

/// Refuses a file of more than `limit` bytes, without reading it if its size is known.
[[nodiscard]] std::string readFile(const fs::path& path, std::size_t limit);

/// For a file that the command depends on, but that `readFile` may not be given.
void noteInput(const fs::path& path);

/// Learns whether this process reads a file, under any name, from now on.
class ReadWatch {
public:
    explicit ReadWatch(fs::path watched);
    ReadWatch(const ReadWatch&) = delete;
    ReadWatch& operator=(const ReadWatch&) = delete;
    ~ReadWatch();

    [[nodiscard]] const fs::path& path() const { return file; }
    [[nodiscard]] bool hasBeenRead() const { return isRead; }
    void forget() { isRead = false; }

private:
    friend void noteInput(const fs::path& path);

    fs::path file;
    std::atomic<bool> isRead = false;
};

/// Leaves either the old file or the whole new one, with the old one's permissions. A link, a
/// device or a pipe is written in place. A copy takes the permissions of its `original` instead.
void writeFile(const fs::path& path, std::string_view bytes, const fs::path& original = {});

/// Whether all that is written there is thrown away.
[[nodiscard]] bool isNullDevice(const fs::path& path);

/// Whether the system would take this entry of `folder` for something outside it, in a way that
/// the standard library does not show: as a drive, a device or a junction, say.
[[nodiscard]] bool leadsElsewhere(const fs::path& folder, const fs::path& name);

/// Whether merely looking at `path` could make the system contact a machine other than the one
/// that holds `beside`.
[[nodiscard]] bool isOnAnotherMachine(const fs::path& path, const fs::path& beside);

/// Removes what `writeFile` leaves when it is killed. Nothing may be writing in the folder.
void removeDrafts(const fs::path& folder);

/// Fails as `writeFile` would, so that a long run does not find out at its end.
void checkWritable(const fs::path& path);

} // namespace graft::host
