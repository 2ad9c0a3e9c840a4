#include "tools/authoring/debugger.hpp"

#include "base/error.hpp"
#include "os/tool.hpp"

namespace graft::host {

void runUnderDebugger(const std::vector<std::string>& command, const fs::path& buildFolder) {
    if (findOnPath("gdb").empty()) {
        throw Error{"--debug needs gdb, which is not installed"};
    }
    // Each build is a new library, so a breakpoint must outlive the code that it was set in.
    const fs::path script = buildFolder / "start.gdb";
    writeFile(script, "set breakpoint pending on\n"
                      "set print thread-events off\n"
                      "set print inferior-events off\n"
                      "run\n"
                      "if !$_isvoid($_exitcode)\n"
                      "    quit $_exitcode\n"
                      "end\n");
    std::vector<std::string> whole{"gdb", "--quiet",       "--return-child-result",
                                   "-x",  script.string(), "--args"};
    whole.insert(whole.end(), command.begin(), command.end());
    becomeTool(whole);
}

} // namespace graft::host
