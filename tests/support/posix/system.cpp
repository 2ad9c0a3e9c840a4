#include "support/system.hpp"

#include "base/text.hpp"
#include "support/posix/shell_line.hpp"

#include <malloc.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#if GRAFT_IS_SANITIZED
#include <sanitizer/allocator_interface.h>
#endif

namespace graft::host {

std::string shellLine(const fs::path& folder, const std::vector<std::string>& command) {
    std::string line = "cd " + scriptQuoted(folder.string()) + " && exec env -u DISPLAY";
    for (const char* variable : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}) {
        line += " " + scriptQuoted(variable + ("=" + (folder / variable).string()));
    }
    for (const std::string& word : command) {
        line += " " + scriptQuoted(word);
    }
    return line;
}

int runInFolder(const fs::path& folder, const std::vector<std::string>& command) {
    const std::string line = shellLine(folder, command) + " </dev/null >.out 2>.errors";
    const int status = std::system(line.c_str()); // NOLINT(bugprone-command-processor)
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Resources resourcesInUse() {
#if GRAFT_IS_SANITIZED
    const std::size_t heap = __sanitizer_get_current_allocated_bytes();
#else
    const std::size_t heap = ::mallinfo2().uordblks + ::mallinfo2().hblkhd;
#endif
    const auto handles = std::distance(fs::directory_iterator{"/proc/self/fd"}, {});
    const auto mappings = std::ranges::count(readFile("/proc/self/maps", 64 * mebibyte), '\n');
    return {heap, static_cast<std::size_t>(handles), static_cast<std::size_t>(mappings)};
}

} // namespace graft::host
