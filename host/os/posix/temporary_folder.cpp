#include "os/temporary_folder.hpp"

#include "base/error.hpp"
#include "os/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cstdlib>

namespace graft::host {
namespace {

constexpr std::string_view temporaryPattern = "graft-temporary-XXXXXX";

Descriptor openFolder(const fs::path& folder) {
    return Descriptor{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)};
}

} // namespace

TemporaryFolder::TemporaryFolder() {
    // Another program may take it for abandoned in the moment before it is locked.
    for (std::error_code ignored; !fs::exists(root, ignored);) {
        std::string pattern = (fs::temp_directory_path() / temporaryPattern).string();
        if (::mkdtemp(pattern.data()) == nullptr) {
            throwSystemError(pattern + ": cannot be made");
        }
        root = pattern;
        lock = openFolder(root);
        ::flock(lock.get(), LOCK_SH);
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(root, ignored);
}

void TemporaryFolder::removeAbandoned() {
    const std::string_view start = temporaryPattern.substr(0, temporaryPattern.find('X'));
    std::error_code error;
    for (fs::directory_iterator entry{fs::temp_directory_path(error), error}, end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with(start) || name.size() != temporaryPattern.size()) {
            continue;
        }
        const Descriptor folder = openFolder(entry->path());
        struct stat status {};
        if (std::error_code ignored; ::fstat(folder.get(), &status) == 0 &&
                                     status.st_uid == ::geteuid() &&
                                     ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
            fs::remove_all(entry->path(), ignored);
        }
    }
}

void TemporaryFolder::checkExecutable() const {
    struct statvfs system {};
    if (::statvfs(root.c_str(), &system) == 0 && (system.f_flag & ST_NOEXEC) != 0) {
        throw Error{root.parent_path().string() +
                    ": is mounted noexec, so no library can be loaded from it; set TMPDIR to "
                    "another folder"};
    }
}

} // namespace graft::host
