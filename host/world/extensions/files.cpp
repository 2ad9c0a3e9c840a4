#include "world/extensions/files.hpp"

#include "world/runtime.hpp"

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)

// A failure ends the plugin at once: were it to go on with no bytes, its parser's complaint would
// hide the cause.
const char* readDataFile(const char* path, std::uint32_t flags, std::uint32_t* length) noexcept {
    Runtime& runtime = Runtime::active();
    *length = 0;
    try {
        if ((flags & ~GRAFT_FILE_TEXT) != 0) {
            throw Error{"it set a flag that the ABI does not have"};
        }
        const std::string& bytes = runtime.shell.file(runtime.running().plugin, path, flags != 0);
        *length = static_cast<std::uint32_t>(bytes.size());
        return bytes.c_str();
    } catch (const Error& error) {
        runtime.blame(error.what());
        return "";
    }
}

// NOLINTEND(bugprone-exception-escape)

} // namespace

const graft_files fileCalls{sizeof(graft_files), readDataFile};

} // namespace graft::host
