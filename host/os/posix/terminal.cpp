#include "os/terminal.hpp"

#include "os/stop_request.hpp"

#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace graft::host {

void connectToTerminal() {}

void showFatalError(const std::string& text) {
    static_cast<void>(std::fputs(("graft: " + text + '\n').c_str(), stderr));
}

bool showsErrorsOnTerminal() {
    const char* kind = std::getenv("TERM"); // NOLINT(concurrency-mt-unsafe): nothing sets it
    return ::isatty(STDERR_FILENO) != 0 && kind != nullptr && std::string_view{kind} != "dumb";
}

bool isInteractive() {
    return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDERR_FILENO) != 0;
}

std::optional<std::string> readAnswer() {
    constexpr std::size_t longest = 1000;
    std::string line;
    for (char letter = 0; letter != '\n' && line.size() < longest;) {
        throwIfAskedToStop();
        // A read would go on waiting after Ctrl+C.
        if (pollfd input{STDIN_FILENO, POLLIN, 0}; ::poll(&input, 1, 100) > 0) {
            if (::read(STDIN_FILENO, &letter, 1) != 1) {
                break;
            }
            line += letter;
        }
    }
    return line.empty() ? std::nullopt : std::optional{line};
}

} // namespace graft::host
