#include "tools/progress_line.hpp"

#include "os/terminal.hpp"

#include <iostream>
#include <utility>

namespace graft::host {

ProgressLine::ProgressLine() : isTerminal(showsErrorsOnTerminal()) {}

void ProgressLine::show(const std::string& text) {
    const auto now = std::chrono::steady_clock::now();
    if (now - lastShown < std::chrono::milliseconds{isTerminal ? 100 : 10000}) {
        return;
    }
    lastShown = now;
    isShown = isTerminal;
    // Wrapping is off meanwhile, or a narrow terminal would scroll.
    std::cerr << (isTerminal ? "\r\x1b[K\x1b[?7l" : "graft: ") << text
              << (isTerminal ? "\x1b[?7h" : "\n");
}

void ProgressLine::clear() {
    if (std::exchange(isShown, false)) {
        std::cerr << "\r\x1b[K";
    }
}

} // namespace graft::host
