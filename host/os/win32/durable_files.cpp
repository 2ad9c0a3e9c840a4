#include "os/durable_files.hpp"

#include "base/error.hpp"
#include "os/win32/api.hpp"

#include <sddl.h>

#include <array>
#include <memory>

namespace graft::host {
namespace {

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty() && !fs::create_directories(folder, error) && error) {
        throw Error{folder.string() + ": cannot be made: " + error.message()};
    }
}

// As access rules spell it.
std::wstring currentUserId() {
    HANDLE opened = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
    const SystemHandle token = owned(opened);
    struct {
        TOKEN_USER user;
        std::array<char, SECURITY_MAX_SID_SIZE> id;
    } found{};
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (::GetTokenInformation(raw(token), TokenUser, &found, sizeof found, &size) == 0 ||
        ::ConvertSidToStringSidW(found.user.User.Sid, &text) == 0) {
        throwSystemError("the user's identity cannot be learnt");
    }
    const std::unique_ptr<wchar_t, decltype(&::LocalFree)> id{text, ::LocalFree};
    return id.get();
}

} // namespace

// `writeFile` follows links, and writes the new name through to the disk.
void writeDurably(const fs::path& path, std::string_view bytes, const fs::path& original) {
    makeFolder(path.parent_path());
    writeFile(path, bytes, original);
}

void moveDurably(const fs::path& from, const fs::path& to) {
    makeFolder(to.parent_path());
    if (!whenFree(ERROR_ACCESS_DENIED, [&] {
            return ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_WRITE_THROUGH) != 0;
        })) {
        const DWORD cause = ::GetLastError();
        throwSystemError(from.string() + ": cannot be moved to " + to.string(), cause);
    }
}

void writeSecretFile(const fs::path& path, std::string_view bytes) {
    const std::string failure = path.string() + ": cannot be written";
    // All access for this user, and none that the folder would hand down.
    const std::wstring rules = L"D:P(A;;FA;;;" + currentUserId() + L")";
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
    if (::ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rules.c_str(), SDDL_REVISION_1, &security.lpSecurityDescriptor, nullptr) == 0) {
        throwSystemError(failure);
    }
    const std::unique_ptr<void, decltype(&::LocalFree)> permissions{security.lpSecurityDescriptor,
                                                                    ::LocalFree};
    const SystemHandle file =
        owned(::CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, &security, CREATE_NEW,
                            FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!file.isOpen() || !writeAll(raw(file), bytes) || ::FlushFileBuffers(raw(file)) == 0) {
        const DWORD cause = ::GetLastError();
        if (file.isOpen()) {
            ::DeleteFileW(path.c_str());
        }
        throwSystemError(failure, cause);
    }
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
