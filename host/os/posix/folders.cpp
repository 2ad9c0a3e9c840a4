#include "os/folders.hpp"

#include "os/posix/descriptor.hpp"

#include <sys/stat.h>

#include <cstdlib>

namespace graft::host {
namespace {

// The XDG specification says to ignore a relative path.
fs::path absoluteSetting(const char* variable) {
    const char* value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): nothing sets any
    return value != nullptr && value[0] == '/' ? value : "";
}

fs::path userFolder(const char* variable, const char* inHome, const char* name) {
    if (const fs::path chosen = absoluteSetting(variable); !chosen.empty()) {
        return chosen / name;
    }
    const fs::path home = absoluteSetting("HOME");
    return home.empty() ? home : home / inHome / name;
}

fs::path installPrefix() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

// An upgrade may replace the file while the game runs, so it is reached through a descriptor.
class HeldProgram {
public:
    explicit HeldProgram(const char* name)
        : file(installPrefix() / name), opened(openToRun(file.string())) {}

    [[nodiscard]] fs::path path() const {
        return opened.isOpen() ? fs::path{pathOfDescriptor(opened.get())} : file;
    }

private:
    fs::path file;
    Descriptor opened;
};

} // namespace

fs::path findDecoderProgram() {
    static const HeldProgram decoder{GRAFT_DECODER_PROGRAM};
    return decoder.path();
}

fs::path findShippedPlugins() {
    return installPrefix() / GRAFT_PLUGIN_DIR;
}

Folders findFolders() {
    const fs::path prefix = installPrefix();
    static const HeldProgram world{GRAFT_WORLD_PROGRAM};
    return {"/proc/self/exe",
            findShippedPlugins(),
            prefix / GRAFT_ASSET_DIR,
            userFolder("XDG_DATA_HOME", ".local/share", "graft/plugins"),
            userFolder("XDG_STATE_HOME", ".local/state", "graft"),
            userFolder("XDG_DATA_HOME", ".local/share", "graft"),
            userFolder("XDG_CONFIG_HOME", ".config", "graft"),
            world.path()};
}

std::optional<FileStamp> stampOf(const fs::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    constexpr std::int64_t nanoseconds = 1'000'000'000;
    return FileStamp{status.st_ino, status.st_size,
                     status.st_ctim.tv_sec * nanoseconds + status.st_ctim.tv_nsec};
}

} // namespace graft::host
