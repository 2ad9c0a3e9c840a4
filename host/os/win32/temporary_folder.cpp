#include "os/temporary_folder.hpp"

#include "os/win32/api.hpp"

#include <fmt/format.h>

#include <random>

namespace graft::host {
namespace {

constexpr std::string_view temporaryStart = "graft-temporary-";
constexpr std::size_t temporaryDigits = 8;

SystemHandle openFolder(const fs::path& folder, DWORD sharing) {
    return owned(::CreateFileW(folder.c_str(), FILE_LIST_DIRECTORY, sharing, nullptr, OPEN_EXISTING,
                               FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
}

} // namespace

// Each user has a folder for temporary files that no other can read.
TemporaryFolder::TemporaryFolder() {
    // Another program may take it for abandoned in the moment before it is opened.
    for (std::random_device random; !lock.isOpen();) {
        root = fs::temp_directory_path() /
               fmt::format("{}{:0{}x}", temporaryStart, random(), temporaryDigits);
        if (::CreateDirectoryW(root.c_str(), nullptr) != 0) {
            lock = openFolder(root, FILE_SHARE_READ | FILE_SHARE_WRITE);
        } else if (const DWORD cause = ::GetLastError(); cause != ERROR_ALREADY_EXISTS) {
            throwSystemError(root.string() + ": cannot be made", cause);
        }
    }
}

TemporaryFolder::~TemporaryFolder() {
    lock = SystemHandle{};
    std::error_code ignored;
    fs::remove_all(root, ignored);
}

void TemporaryFolder::removeAbandoned() {
    std::error_code error;
    for (fs::directory_iterator entry{fs::temp_directory_path(error), error}, end;
         !error && entry != end; entry.increment(error)) {
        const std::wstring name = entry->path().filename();
        if (!name.starts_with(fs::path{temporaryStart}.native()) ||
            name.size() != temporaryStart.size() + temporaryDigits) {
            continue;
        }
        // Its owner does not share the right to delete it.
        const SystemHandle claim = owned(::CreateFileW(
            entry->path().c_str(), DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
            nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
        if (std::error_code ignored;
            claim.isOpen() && !leadsElsewhere(entry->path().parent_path(), name)) {
            fs::remove_all(entry->path(), ignored);
        }
    }
}

void TemporaryFolder::checkExecutable() const {}

} // namespace graft::host
