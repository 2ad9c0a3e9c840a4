#include "tools/authoring/auto_builder.hpp"

#include "base/text.hpp"
#include "os/stop_request.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cstdio>

namespace graft::host {
namespace {

constexpr std::chrono::milliseconds watchInterval{20};

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

void showInTerminal(std::string_view output) {
    for (const std::string_view line : split(output, '\n')) {
        if (!line.empty()) {
            static_cast<void>(std::fputs((printable(line, 4000) + '\n').c_str(), stderr));
        }
    }
}

} // namespace

AutoBuilder::AutoBuilder(Project watched)
    : project(std::move(watched)), sources(project.sourceFolder(), project.buildFolder()) {
    showInTerminal("graft: building in " + project.buildFolder().string());
    build({});
}

std::jthread AutoBuilder::watch(Observer& observer, PinnedNotice& pinned) {
    return std::jthread{
        [this, &observer, &pinned](const std::stop_token& stop) { work(observer, pinned, stop); }};
}

void AutoBuilder::build(const std::stop_token& stop) {
    // If the output goes to a file in the project, reporting a failure would start another build.
    const bool mayBeEcho = std::chrono::steady_clock::now() - toldAt < std::chrono::seconds{1};
    const fs::file_time_type start = fs::file_time_type::clock::now();
    const ToolResult result = project.build(stop);
    if (sources.hasChanged()) {
        // A file that is saved while it is being compiled ends up older than its stale object.
        project.distrustSince(start);
    }
    const std::string earlier = std::exchange(
        failure, result.hasSucceeded ? "" : firstError(result.output, project.sourceFolder()));
    isNews = !stop.stop_requested() && !isAskedToStop() &&
             (failure != earlier || (!failure.empty() && !mayBeEcho));
    if (result.hasSucceeded ? mentions(result.output, "warning: ") : isNews) {
        showInTerminal(result.output);
    }
}

void AutoBuilder::work(Observer& observer, PinnedNotice& pinned, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        if (std::exchange(isNews, false)) {
            const std::string text = failure.empty() ? "" : "the build failed: " + failure;
            pinned.set(printable(text));
            observer.notice(failure.empty() ? Severity::info : Severity::fault,
                            failure.empty() ? "the build is mended" : text);
            toldAt = std::chrono::steady_clock::now();
        }
        std::this_thread::sleep_for(watchInterval);
        try {
            if (sources.poll()) {
                build(stop);
            }
        } catch (const std::exception& error) {
            isNews = std::exchange(failure, error.what()) != error.what();
        }
    }
}

std::string firstError(std::string_view output, const fs::path& project) {
    const std::vector<std::string_view> lines = split(output, '\n');
    const auto found = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
        return mentions(line, "error: ") || mentions(line, "multiple definition of") ||
               mentions(line, "undefined reference to") || line.starts_with("CMake Error");
    });
    if (found == lines.end()) {
        return "see the terminal";
    }
    std::string error{*found};
    if (found->starts_with("CMake Error")) {
        // Its message follows, indented.
        for (auto line = found + 1; line != lines.end() && line->starts_with("  "); ++line) {
            error += line->substr(1);
        }
    }
    boost::algorithm::erase_all(error, (project / "").string());
    // The game's font lacks the quotes that g++ uses.
    boost::algorithm::replace_all(error, "\u2018", "'");
    boost::algorithm::replace_all(error, "\u2019", "'");
    return error;
}

} // namespace graft::host
