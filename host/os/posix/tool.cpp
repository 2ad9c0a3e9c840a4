#include "os/tool.hpp"

#include "os/posix/child.hpp"
#include "os/stop_request.hpp"

#include <boost/version.hpp>
#if BOOST_VERSION >= 108600 // the first version of Boost.Process moved
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/search_path.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
namespace bp = boost::process;
#endif

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

namespace graft::host {
namespace {

bp::child startTool(const std::vector<std::string>& command, int output) {
    const auto isolate = [](const auto& /*executor*/) {
        ::setpgid(0, 0); // so that one signal reaches the compilers too
        const sigset_t none{};
        ::sigprocmask(SIG_SETMASK, &none, nullptr); // NOLINT(concurrency-mt-unsafe): after a fork
        // Closing them now would also close the pipe on which Boost reports a failed start.
        if (::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) != 0) {
            ::closefrom(STDERR_FILENO + 1); // before Linux 5.11
        }
    };
    const std::string& name = command[0];
    const std::string program = name.find('/') < name.size() ? name : findOnPath(name).string();
    std::error_code failure = std::make_error_code(std::errc::no_such_file_or_directory);
    if (!program.empty()) {
        bp::child tool{bp::exe = program,
                       bp::args = std::vector(command.begin() + 1, command.end()),
                       (bp::std_in < bp::null),
                       bp::posix::fd.bind(STDOUT_FILENO, output),
                       bp::posix::fd.bind(STDERR_FILENO, output),
                       bp::extend::on_exec_setup(isolate),
                       failure};
        if (tool.valid()) {
            return tool;
        }
    }
    errno = failure.value();
    throwSystemError("cannot start " + name);
}

} // namespace

ToolResult runTool(const std::vector<std::string>& command, const std::stop_token& stop) {
    Channel channel;
    bp::child tool = startTool(command, channel.theirs.get());
    channel.theirs = Descriptor{};

    ToolResult result;
    const auto readOutput = [&] {
        waitFor(std::array{&std::as_const(channel)}, false, 50);
        return channel.receive(result.output);
    };
    bool isStopped = false;
    // Waiting for the end of its output could take for ever: a compiler cache may leave a server
    // that holds it open.
    while (tool.running()) {
        if (!isStopped && (stop.stop_requested() || isAskedToStop())) {
            isStopped = ::kill(-tool.id(), SIGTERM) == 0;
        }
        if (!readOutput()) {
            tool.wait();
        }
    }
    // CMake ends at once, while Ninja is still ending its compilers.
    for (int waits = 0; isStopped && waits < 100 && readOutput();) {
        ++waits;
    }
    for (std::size_t had = std::string::npos; had != result.output.size();) {
        had = result.output.size();
        channel.receive(result.output);
    }
    result.hasSucceeded = tool.exit_code() == 0;
    return result;
}

void becomeTool(const std::vector<std::string>& command) {
    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    ::execvp(arguments[0], arguments.data());
    throwSystemError("cannot start " + command[0]);
}

fs::path findOnPath(const std::string& name) {
    return bp::search_path(name);
}

} // namespace graft::host
