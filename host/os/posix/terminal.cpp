#include "os/terminal.hpp"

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

} // namespace graft::host
