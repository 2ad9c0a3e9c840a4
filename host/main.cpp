#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/heap.hpp"
#include "os/stop_request.hpp"
#include "os/terminal.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    using namespace graft::host;
    connectToTerminal();
    keepFreedMemory();
    catchStopRequests();
    try {
        const std::variant<Arguments, ExitStatus> parsed = parseArguments(count, words);
        const auto* arguments = std::get_if<Arguments>(&parsed);
        return static_cast<int>(arguments != nullptr ? runCommand(*arguments)
                                                     : std::get<ExitStatus>(parsed));
    } catch (const Stopped&) {
        endAsAsked();
        return static_cast<int>(ExitStatus::failed);
    } catch (const std::exception& error) {
        showFatalError(printable(error.what(), 4000));
        return static_cast<int>(ExitStatus::failed);
    }
}
