#include "os/tool.hpp"

#include "base/text.hpp"
#include "os/stop_request.hpp"
#include "os/win32/process/channel.hpp"
#include "os/win32/process/child.hpp"
#include "os/win32/program_files.hpp"

#include <cstdlib>

namespace graft::host {
namespace {

void startTool(Child& tool, const std::vector<std::string>& command,
               const std::array<HANDLE, 3>& streams, DWORD flags) {
    const fs::path name = command[0];
    Child::Options options{name.has_parent_path() ? name : findOnPath(command[0]), command};
    options.flags = flags;
    std::array<SystemHandle, 3> copies;
    for (std::size_t i = 0; i < streams.size(); ++i) {
        copies[i] = streams[i] != nullptr ? inheritable(streams[i]) : SystemHandle{};
        if (copies[i].isOpen()) {
            options.streams[i] = options.handles.emplace_back(raw(copies[i]));
        }
    }
    const std::string failure = "cannot start " + command[0];
    if (options.program.empty()) {
        throwSystemError(failure, ERROR_FILE_NOT_FOUND);
    }
    if (!tool.start(std::move(options))) {
        throwSystemError(failure);
    }
}

} // namespace

ToolResult runTool(const std::vector<std::string>& command, const std::stop_token& stop) {
    Channel channel;
    Child tool;
    const SystemHandle nothing =
        owned(::CreateFileW(L"NUL", GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    startTool(tool, command, {raw(nothing), raw(channel.theirs), raw(channel.theirs)},
              CREATE_NO_WINDOW);
    channel.theirs = SystemHandle{};

    ToolResult result;
    // Waiting for the end of its output could take for ever: a compiler may leave a server that
    // holds it open.
    std::optional<DWORD> status;
    for (bool isOpen = true; !status; status = tool.wait(isOpen ? 0 : 50)) {
        if (stop.stop_requested() || isAskedToStop()) {
            tool.kill();
        }
        Channel::waitFor(std::array{&channel}, false, 50);
        isOpen = channel.receive(result.output);
    }
    for (std::size_t had = std::string::npos; had != result.output.size();) {
        had = result.output.size();
        channel.receive(result.output);
    }
    // Other builds may be using such a server.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION none{};
    ::SetInformationJobObject(tool.job(), JobObjectExtendedLimitInformation, &none, sizeof none);
    std::erase(result.output, '\r');
    result.hasSucceeded = status == 0U;
    return result;
}

// A process cannot be replaced here, so this one waits, and leaves Ctrl+C to the tool.
void becomeTool(const std::vector<std::string>& command) {
    ::SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    Child tool;
    startTool(tool, command,
              {::GetStdHandle(STD_INPUT_HANDLE), ::GetStdHandle(STD_OUTPUT_HANDLE),
               ::GetStdHandle(STD_ERROR_HANDLE)},
              0);
    std::exit(static_cast<int>(tool.wait(INFINITE).value_or(1))); // NOLINT(concurrency-mt-unsafe)
}

// Not in the current folder, which may be a stranger's project. Nor a batch file, whose arguments
// the command interpreter would read as commands.
fs::path findOnPath(const std::string& name) {
    const std::string folders = fs::path{environmentVariable(L"PATH")}.string();
    for (const std::string_view entry : split(folders, ';')) {
        std::string folder{entry};
        std::erase(folder, '"');
        fs::path program = fs::path{folder} / (name.ends_with(".exe") ? name : name + ".exe");
        if (std::error_code ignored; !folder.empty() && fs::is_regular_file(program, ignored)) {
            return program;
        }
    }
    return {};
}

} // namespace graft::host
