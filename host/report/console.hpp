// Where a session's messages go: standard error, the log, fault reports and the window.
#pragma once

#include "report/fault_report.hpp"
#include "report/print_limiter.hpp"

#include <deque>
#include <future>
#include <mutex>

namespace graft::host {

struct Notice {
    Severity severity;
    std::string text;
};

/// Safe to use from any thread.
class Console final : public Observer {
public:
    /// With an empty folder it keeps no log or reports.
    explicit Console(fs::path stateFolder) : state(std::move(stateFolder)) {}
    /// Waits for the reports that are being written.
    ~Console() override;

    void notice(Severity severity, const std::string& text) override;
    void printed(const std::vector<Printed>& pieces, std::uint32_t ticks) override;
    void incident(const Incident& incident) override;

    /// The newest few since the last call.
    [[nodiscard]] std::vector<Notice> takeNotices();
    /// The last few hundred lines of all that was written, the oldest first.
    [[nodiscard]] std::vector<std::string> recentLines();

private:
    void write(const std::string& text);

    fs::path state;
    std::mutex mutex;
    PrintLimiter limiter;
    std::vector<Notice> notices;
    std::deque<std::string> lines;
    std::future<void> reports;
};

} // namespace graft::host
