#include "os/library.hpp"

#include "os/common/crash_writer.hpp"
#include "os/temporary_folder.hpp"
#include "os/win32/api.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <atomic>
#include <limits>

namespace graft::host {
namespace {

// No two are alike, and none is the name of a device or of one of the system's libraries.
std::shared_ptr<const fs::path> newPrivatePath(const std::string& label) {
    static const auto folder = std::make_shared<const TemporaryFolder>();
    static std::atomic<unsigned> copies = 0;
    return {new fs::path{*folder / fmt::format("{}-{}.dll", label, ++copies)},
            [keptFolder = folder](const fs::path* path) {
                ::DeleteFileW(path->c_str());
                delete path;
            }};
}

} // namespace

std::string libraryExtension() {
    return ".dll";
}

bool isLibrary(const fs::path& path) {
    return boost::iequals(path.extension().string(), libraryExtension());
}

bool isForeignLibrary(const fs::path& path) {
    return path.extension() == ".so" || path.extension() == ".dylib";
}

std::string foreignLibraryReason() {
    return "it is built for Linux or macOS, not for Windows";
}

// Windows locks a library that is loaded, so the author's own file must never be.
LibraryCopy::LibraryCopy(const std::string& label, std::string_view bytes)
    : onDisk(newPrivatePath(label)) {
    file = owned(::CreateFileW(onDisk->c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                               FILE_ATTRIBUTE_TEMPORARY, nullptr));
    const bool isWritten = file.isOpen() && writeAll(raw(file), bytes);
    file = SystemHandle{};
    if (isWritten) {
        // While this is open, nothing can write to the file or take its name.
        file = owned(::CreateFileW(onDisk->c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                                   OPEN_EXISTING, 0, nullptr));
    }
    if (!file.isOpen()) {
        throwSystemError("cannot make a private copy of it");
    }
}

std::string LibraryCopy::bytes() const {
    return readFile(handedPath(0), std::numeric_limits<std::size_t>::max());
}

std::string LibraryCopy::handedPath(std::size_t /*index*/) const {
    return onDisk ? onDisk->string() : "";
}

std::string loadFailureOf(const std::string& /*path*/, const std::error_code& failure) {
    constexpr DWORD gccException = 0x20474343;
    constexpr DWORD msvcException = 0xe06d7363;
    switch (static_cast<DWORD>(failure.value())) {
    case ERROR_MOD_NOT_FOUND:
        return "it needs a DLL that is not part of Windows";
    case ERROR_PROC_NOT_FOUND:
        return "it calls a function that this version of Windows does not have";
    case ERROR_BAD_EXE_FORMAT:
        return "the file is damaged";
    // The loader catches an exception from a static initializer, and unloads the code that could
    // say what it was.
    case gccException:
    case msvcException:
    case ERROR_DLL_INIT_FAILED:
        if (notedCalls() != nullptr) {
            dieOf(crash::escapedException);
        }
        return "its static initializers failed";
    default:
        return failure.message();
    }
}

} // namespace graft::host
