#include "os/library.hpp"

#include "os/posix/descriptor.hpp"
#include "os/posix/handover.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/core/demangle.hpp>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>

#include <limits>

namespace graft::host {

std::string libraryExtension() {
    return ".so";
}

bool isLibrary(const fs::path& path) {
    return path.extension() == libraryExtension();
}

bool isForeignLibrary(const fs::path& path) {
    return boost::iequals(path.extension().native(), ".dll") || path.extension() == ".dylib";
}

std::string foreignLibraryReason() {
    return "it is built for Windows or macOS, not for Linux";
}

LibraryCopy::LibraryCopy(const std::string& label, std::string_view bytes)
    : file(::memfd_create(label.c_str(), MFD_CLOEXEC | MFD_ALLOW_SEALING)) {
    constexpr int seals = F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE | F_SEAL_SEAL;
    if (!file.isOpen() || !writeAll(file.get(), bytes) ||
        ::fcntl(file.get(), F_ADD_SEALS, seals) != 0) {
        throwSystemError("cannot make a private copy of it");
    }
}

std::string LibraryCopy::bytes() const {
    return readFile(pathOfDescriptor(file.get()), std::numeric_limits<std::size_t>::max());
}

std::string LibraryCopy::handedPath(std::size_t index) const {
    return pathOfDescriptor(handover::firstLibrary + static_cast<int>(index));
}

// The loader's message names the private copy, and a symbol as the linker spells it.
std::string loadFailureOf(const std::string& path, const std::error_code& failure) {
    const char* cause = ::dlerror(); // NOLINT(concurrency-mt-unsafe): it is per thread
    std::string message = cause != nullptr ? cause : failure.message();
    if (message.starts_with(path + ": ")) {
        message.erase(0, path.size() + 2);
    }
    constexpr std::string_view undefined = "undefined symbol: ";
    if (message.starts_with(undefined)) {
        return std::string{undefined} + boost::core::demangle(message.c_str() + undefined.size());
    }
    return message.substr(0, message.find(" (required by " + path));
}

} // namespace graft::host
