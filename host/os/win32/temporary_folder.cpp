#include "os/temporary_folder.hpp"

#include "os/win32/api.hpp"

#include <fmt/format.h>

#include <random>

namespace graft::host {
namespace {

constexpr std::string_view temporaryStart = "graft-temporary-";
constexpr std::size_t temporaryDigits = 8;

} // namespace

// Each user has a folder for temporary files that no other can read.
TemporaryFolder::TemporaryFolder() {
    // Another program may take it for abandoned in the moment before it is opened.
    for (std::random_device random; !lock.isOpen();) {
        root = fs::temp_directory_path() /
               fmt::format("{}{:0{}x}", temporaryStart, random(), temporaryDigits);
        if (::CreateDirectoryW(root.c_str(), nullptr) != 0) {
            lock = owned(::CreateFileW(root.c_str(), FILE_LIST_DIRECTORY,
                                       FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING,
                                       FILE_FLAG_BACKUP_SEMANTICS, nullptr));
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
        const fs::path& path = entry->path();
        const std::wstring stem = path.stem();
        if (!stem.starts_with(fs::path{temporaryStart}.native()) ||
            stem.size() != temporaryStart.size() + temporaryDigits ||
            leadsElsewhere(path.parent_path(), path.filename())) {
            continue;
        }
        // It cannot be renamed while its owner has it open.
        const fs::path claimed = fs::path{path}.replace_extension(".old");
        if (std::error_code ignored; ::MoveFileW(path.c_str(), claimed.c_str()) != 0) {
            fs::remove_all(claimed, ignored);
        }
    }
}

void TemporaryFolder::checkExecutable() const {}

} // namespace graft::host
