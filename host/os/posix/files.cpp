#include "os/files.hpp"

#include "base/error.hpp"
#include "os/common/file_rules.hpp"
#include "os/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <tuple>

namespace graft::host {
namespace {

bool isWrittenInPlace(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    return fs::exists(status) && !fs::is_regular_file(status); // /dev/stdout is a link
}

// As far as the file system and the user's rights allow.
void copyPermissions(const fs::path& from, const struct stat& status, int to) {
    if (::fchown(to, status.st_uid, status.st_gid) != 0) {
        std::ignore = ::fchown(to, static_cast<uid_t>(-1), status.st_gid);
    }
    constexpr const char* accessList = "system.posix_acl_access";
    std::array<char, 4096> list{};
    if (const ssize_t size = ::getxattr(from.c_str(), accessList, list.data(), list.size());
        size > 0) {
        ::fsetxattr(to, accessList, list.data(), static_cast<std::size_t>(size), 0);
    } else {
        ::fremovexattr(to, accessList); // the folder may have given it one
    }
    ::fchmod(to, status.st_mode & ALLPERMS);
}

} // namespace

std::string readFile(const fs::path& path, std::size_t limit) {
    noteInput(path);
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    struct stat status {};
    if (!file.isOpen() || ::fstat(file.get(), &status) != 0) {
        throwSystemError(path.string() + ": cannot be read");
    }
    checkFileSize(path, static_cast<std::size_t>(status.st_size), limit);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 65536> block{};
    while (const ssize_t count = ::read(file.get(), block.data(), block.size())) {
        if (count > 0) {
            bytes.append(block.data(), static_cast<std::size_t>(count));
            checkFileSize(path, bytes.size(), limit);
        } else if (errno != EINTR) {
            throwSystemError(path.string() + ": cannot be read");
        }
    }
    return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes, const fs::path& original) {
    const bool inPlace = isWrittenInPlace(path);
    const fs::path draft = inPlace ? path : draftFor(path, static_cast<unsigned>(::gettid()));
    const fs::path& model = original.empty() ? path : original;
    struct stat old {};
    const bool replaces = !inPlace && ::stat(model.c_str(), &old) == 0;
    const Descriptor file{
        ::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, replaces ? 0600 : 0666)};
    if (file.isOpen() && replaces) {
        copyPermissions(model, old, file.get());
    }
    if (file.isOpen() && writeAll(file.get(), bytes) &&
        (inPlace || (::fsync(file.get()) == 0 && ::rename(draft.c_str(), path.c_str()) == 0))) {
        return;
    }
    const int cause = errno;
    if (!inPlace) {
        ::unlink(draft.c_str());
    }
    errno = cause;
    throwSystemError(path.string() + ": cannot be written");
}

bool isNullDevice(const fs::path& path) {
    return path == "/dev/null";
}

bool leadsElsewhere(const fs::path& /*folder*/, const fs::path& /*name*/) {
    return false;
}

bool isOnAnotherMachine(const fs::path& /*path*/, const fs::path& /*beside*/) {
    return false;
}

void checkWritable(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        throw Error{path.string() + ": cannot be written: it is a folder"};
    }
    const fs::path folder = path.parent_path() / ".";
    if (!isWrittenInPlace(path) && ::access(folder.c_str(), W_OK) != 0) {
        throwSystemError(path.string() + ": cannot be written");
    }
}

} // namespace graft::host
