#include "os/durable_files.hpp"

#include "base/error.hpp"
#include "os/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace graft::host {
namespace {

void syncFolder(const fs::path& folder) {
    const Descriptor opened{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    // Some network file systems cannot sync a folder, and have no need to.
    if (!opened.isOpen() || (::fsync(opened.get()) != 0 && errno != EINVAL)) {
        throwSystemError(folder.string() + ": cannot be synced");
    }
}

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error) || folder == folder.parent_path()) {
        return;
    }
    makeFolder(folder.parent_path());
    if (fs::create_directory(folder, error); error) {
        throw Error{folder.string() + ": cannot be made: " + error.message()};
    }
    syncFolder(folder.parent_path());
}

} // namespace

void writeDurably(const fs::path& path, std::string_view bytes, const fs::path& original) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error);
    if (error) {
        throw Error{path.string() + ": cannot be written: " + error.message()};
    }
    makeFolder(target.parent_path());
    writeFile(target, bytes, original);
    syncFolder(target.parent_path());
}

void moveDurably(const fs::path& from, const fs::path& to) {
    makeFolder(to.parent_path());
    if (::rename(from.c_str(), to.c_str()) != 0) {
        throwSystemError(from.string() + ": cannot be moved to " + to.string());
    }
    syncFolder(to.parent_path());
}

void writeSecretFile(const fs::path& path, std::string_view bytes) {
    const Descriptor file{::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
    if (file.isOpen() && writeAll(file.get(), bytes) && ::fsync(file.get()) == 0) {
        return;
    }
    const int cause = errno;
    if (file.isOpen()) {
        ::unlink(path.c_str());
    }
    errno = cause;
    throwSystemError(path.string() + ": cannot be written");
}

std::optional<Descriptor> lockFile(const fs::path& path) {
    makeFolder(path.parent_path());
    Descriptor file{::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)};
    if (file.isOpen() && ::flock(file.get(), LOCK_EX | LOCK_NB) == 0) {
        return file;
    }
    if (errno != EWOULDBLOCK) {
        throwSystemError(path.string() + ": cannot be locked");
    }
    return std::nullopt;
}

} // namespace graft::host
