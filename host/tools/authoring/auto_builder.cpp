#include "tools/authoring/auto_builder.hpp"

#include "base/text.hpp"
#include "os/stop_request.hpp"
#include "tools/authoring/cmake.hpp"

#include <cstdio>
#include <utility>

namespace graft::host {
namespace {

constexpr std::chrono::milliseconds watchInterval{20};

bool hasWarning(std::string_view output) {
    return output.find("warning: ") != std::string_view::npos ||
           output.find(": warning C") != std::string_view::npos;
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
    const std::string error = firstError(result.output, project.sourceFolder());
    const std::string earlier = std::exchange(
        failure, result.hasSucceeded ? "" : (error.empty() ? "see the terminal" : error));
    isNews = !stop.stop_requested() && !isAskedToStop() &&
             (failure != earlier || (!failure.empty() && !mayBeEcho));
    if (result.hasSucceeded ? hasWarning(result.output) : isNews) {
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

} // namespace graft::host
