#include "os/files.hpp"

#include "base/error.hpp"
#include "os/common/file_rules.hpp"
#include "os/folders.hpp"
#include "os/win32/api.hpp"
#include "os/win32/program_files.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <array>
#include <vector>

namespace graft::host {
namespace {

// So that nothing which the game has open stops another program from replacing it.
constexpr DWORD sharesAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// For its attributes, whether it is a file, a folder or a device.
SystemHandle openToLook(const fs::path& path, DWORD flags = 0) {
    return owned(::CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, sharesAll, nullptr,
                               OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr));
}

bool hasAttribute(const fs::path& path, DWORD wanted) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & wanted) != 0;
}

// As the system will read it. MinGW's fs::absolute would turn a server into a folder.
std::wstring fullPathOf(const fs::path& path) {
    std::wstring whole(::GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(
        ::GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    return whole;
}

// Such as NUL, CON or a pipe. The system spells them all alike.
bool isDevice(const fs::path& path) {
    return fullPathOf(path).starts_with(LR"(\\.\)");
}

// Empty for a drive's letter.
std::wstring serverOf(const fs::path& path) {
    const std::wstring whole = fullPathOf(path);
    return whole.starts_with(L'\\') ? whole.substr(0, whole.find(L'\\', 2)) : L"";
}

DWORD linkTagOf(const fs::path& path) {
    FILE_ATTRIBUTE_TAG_INFO found{};
    if (hasAttribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
        ::GetFileInformationByHandleEx(raw(openToLook(path, FILE_FLAG_OPEN_REPARSE_POINT)),
                                       FileAttributeTagInfo, &found, sizeof found);
    }
    return found.ReparseTag;
}

// A file that a cloud service keeps has a tag too, but stands for no other name.
bool isLink(const fs::path& path) {
    return IsReparseTagNameSurrogate(linkTagOf(path)) != 0;
}

fs::path behindLink(const fs::path& path) {
    if (!isLink(path)) {
        return path;
    }
    std::wstring target(UNICODE_STRING_MAX_CHARS, L'\0');
    target.resize(::GetFinalPathNameByHandleW(raw(openToLook(path)), target.data(),
                                              UNICODE_STRING_MAX_CHARS, 0));
    return target.empty() ? path : fs::path{target};
}

// Empty unless the file has permissions of its own, rather than its folder's.
std::vector<char> ownPermissionsOf(const fs::path& path) {
    DWORD size = 0;
    ::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> permissions(size);
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    if (size == 0 ||
        ::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size,
                           &size) == 0 ||
        ::GetSecurityDescriptorControl(permissions.data(), &control, &revision) == 0 ||
        (control & SE_DACL_PROTECTED) == 0) {
        return {};
    }
    return permissions;
}

bool writeDraft(const fs::path& draft, std::string_view bytes, const fs::path& model) {
    std::vector<char> permissions = ownPermissionsOf(model);
    SECURITY_ATTRIBUTES security{sizeof security,
                                 permissions.empty() ? nullptr : permissions.data(), FALSE};
    const SystemHandle file =
        owned(::CreateFileW(draft.c_str(), GENERIC_WRITE, sharesAll, &security, CREATE_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, nullptr));
    return file.isOpen() && writeAll(raw(file), bytes) && ::FlushFileBuffers(raw(file)) != 0;
}

void refuseUnreplaceable(const fs::path& path) {
    if (hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
        throw Error{path.string() + ": cannot be written: it is a folder"};
    }
    if (hasAttribute(path, FILE_ATTRIBUTE_READONLY)) {
        throw Error{path.string() + ": cannot be written: it is read-only"};
    }
}

} // namespace

std::string readFile(const fs::path& path, std::size_t limit) {
    noteInput(path);
    SystemHandle file;
    if (!whenFree(ERROR_SHARING_VIOLATION, [&] {
            file = owned(::CreateFileW(path.c_str(), GENERIC_READ, sharesAll, nullptr,
                                       OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, nullptr));
            return file.isOpen();
        })) {
        const DWORD cause = ::GetLastError();
        throw Error{path.string() + ": cannot be read: " +
                    (hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY) ? "Is a directory"
                                                                  : meaningOfError(cause))};
    }
    LARGE_INTEGER size{};
    ::GetFileSizeEx(raw(file), &size);
    checkFileSize(path, static_cast<std::size_t>(size.QuadPart), limit);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(size.QuadPart));
    std::array<char, 65536> block{};
    for (DWORD count = 1; count > 0; checkFileSize(path, bytes.size(), limit)) {
        if (::ReadFile(raw(file), block.data(), sizeof block, &count, nullptr) == 0) {
            if (const DWORD cause = ::GetLastError(); cause != ERROR_BROKEN_PIPE) {
                throwSystemError(path.string() + ": cannot be read", cause);
            }
        }
        bytes.append(block.data(), count);
    }
    return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes, const fs::path& original) {
    const std::string failure = path.string() + ": cannot be written";
    if (isDevice(path)) {
        const SystemHandle device = owned(::CreateFileW(path.c_str(), GENERIC_WRITE, sharesAll,
                                                        nullptr, OPEN_EXISTING, 0, nullptr));
        if (!device.isOpen() || !writeAll(raw(device), bytes)) {
            throwSystemError(failure);
        }
        return;
    }
    refuseUnreplaceable(path);
    const fs::path target = behindLink(path);
    const fs::path draft = draftFor(target, ::GetCurrentThreadId());
    // A file that is open cannot be replaced, and the system then says that access is denied.
    if (!writeDraft(draft, bytes, original.empty() ? target : original) ||
        !whenFree(ERROR_ACCESS_DENIED, [&] {
            return ::MoveFileExW(draft.c_str(), target.c_str(),
                                 MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
        })) {
        const DWORD cause = ::GetLastError();
        ::DeleteFileW(draft.c_str());
        throwSystemError(failure, cause);
    }
}

bool isNullDevice(const fs::path& path) {
    return boost::iequals(path.string(), "nul");
}

bool leadsElsewhere(const fs::path& folder, const fs::path& name) {
    // The system drops dots and spaces from the end of a name, and a colon may name a drive.
    const std::wstring& text = name.native();
    return text.ends_with(L'.') || text.ends_with(L' ') || text.find(L':') < text.size() ||
           isDevice(folder / name) || isLink(folder / name);
}

bool isOnAnotherMachine(const fs::path& path, const fs::path& beside) {
    // No file's name has a question mark, but the system's other ways to spell a server do.
    const std::wstring server = serverOf(path);
    return path.native().find(L'?') != std::wstring::npos || isDevice(path) ||
           (!server.empty() && !boost::iequals(server, serverOf(beside)));
}

void checkWritable(const fs::path& path) {
    if (isDevice(path)) {
        return;
    }
    refuseUnreplaceable(path);
    const fs::path draft = draftFor(behindLink(path), ::GetCurrentThreadId());
    if (!owned(::CreateFileW(draft.c_str(), GENERIC_WRITE, sharesAll, nullptr, CREATE_ALWAYS,
                             FILE_FLAG_DELETE_ON_CLOSE, nullptr))
             .isOpen()) {
        const DWORD cause = ::GetLastError();
        throwSystemError(path.string() + ": cannot be written", cause);
    }
}

std::optional<FileStamp> stampOf(const fs::path& path) {
    const SystemHandle file = isDevice(path) ? SystemHandle{} : openToLook(path);
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    if (!file.isOpen() || ::GetFileInformationByHandle(raw(file), &facts) == 0 ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ||
        ::GetFileInformationByHandleEx(raw(file), FileBasicInfo, &times, sizeof times) == 0) {
        return std::nullopt;
    }
    const auto joined = [](std::uint64_t high, DWORD low) { return high << 32U | low; };
    // FAT keeps no time of the last change, and a copy may keep its original's time of writing.
    return FileStamp{joined(facts.nFileIndexHigh, facts.nFileIndexLow),
                     static_cast<std::int64_t>(joined(facts.nFileSizeHigh, facts.nFileSizeLow)),
                     times.ChangeTime.QuadPart + times.LastWriteTime.QuadPart};
}

fs::path findShippedPlugins() {
    return installed(GRAFT_PLUGIN_DIR);
}

} // namespace graft::host
