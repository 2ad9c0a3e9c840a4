#include "os/durable_files.hpp"

#include "base/error.hpp"
#include "os/win32/api.hpp"

namespace graft::host {
namespace {

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty() && !fs::create_directories(folder, error) && error) {
        throw Error{folder.string() + ": cannot be made: " + error.message()};
    }
}

} // namespace

// `writeFile` follows links, and writes the new name through to the disk.
void writeDurably(const fs::path& path, std::string_view bytes, const fs::path& original) {
    makeFolder(path.parent_path());
    writeFile(path, bytes, original);
}

std::optional<SystemHandle> lockFile(const fs::path& path) {
    makeFolder(path.parent_path());
    // Not by refusing to share the file, or a virus scanner would pass for another game.
    SystemHandle file =
        owned(::CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                            OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
    OVERLAPPED start{};
    if (file.isOpen() &&
        ::LockFileEx(raw(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                     &start) != 0) {
        return file;
    }
    if (const DWORD cause = ::GetLastError(); cause != ERROR_LOCK_VIOLATION) {
        throwSystemError(path.string() + ": cannot be locked", cause);
    }
    return std::nullopt;
}

} // namespace graft::host
