#include "report/console.hpp"

#include "base/text.hpp"
#include "report/state_folder.hpp"

#include <fmt/format.h>

namespace graft::host {

Console::~Console() {
    if (reports.valid()) {
        reports.wait();
    }
    write(limiter.finish());
}

void Console::notice(Severity severity, const std::string& text) {
    constexpr std::size_t mostWaiting = 8;
    const std::scoped_lock lock{mutex};
    write(fmt::format("graft: {}{}\n",
                      severity == Severity::info ? "" : "warning: ", printable(text, 2000)));
    if (notices.size() == mostWaiting) {
        notices.erase(notices.begin());
    }
    notices.push_back({severity, printable(text)});
}

void Console::printed(const std::vector<Printed>& pieces, std::uint32_t ticks) {
    const std::scoped_lock lock{mutex};
    write(limiter.pass(pieces, ticks));
}

void Console::incident(const Incident& incident) {
    printed({{incident.fault.plugin, incident.fault.printed}}, 0);
    // Looking up files and lines is slow, and must not stall the game.
    reports = std::async(std::launch::async, [this, incident, earlier = std::move(reports)] {
        if (earlier.valid()) {
            earlier.wait();
        }
        const std::string report = fileReport(incident, state);
        const std::scoped_lock lock{mutex};
        write(report);
    });
}

std::vector<Notice> Console::takeNotices() {
    const std::scoped_lock lock{mutex};
    return std::exchange(notices, {});
}

std::vector<std::string> Console::recentLines() {
    const std::scoped_lock lock{mutex};
    return {lines.begin(), lines.end()};
}

void Console::write(const std::string& text) {
    constexpr std::size_t mostLines = 300;
    if (!text.empty()) {
        static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
        appendToLog(state, text);
        for (const std::string_view line : split(text, '\n')) {
            if (!line.empty()) {
                lines.emplace_back(line);
            }
        }
        while (lines.size() > mostLines) {
            lines.pop_front();
        }
    }
}

} // namespace graft::host
