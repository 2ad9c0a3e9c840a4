// Tells on standard error how a long job is going.
#pragma once

#include <chrono>
#include <string>

namespace graft::host {

/// On a terminal it is one line that is written over, and gone at the end. In a log it is a line
/// now and then.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(const std::string& text);
    /// Makes way for other output.
    void clear();

private:
    bool isTerminal;
    bool isShown = false;
    std::chrono::steady_clock::time_point lastShown = std::chrono::steady_clock::now();
};

} // namespace graft::host
