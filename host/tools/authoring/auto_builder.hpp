// Builds a project again on each save. The game's own reloading does the rest.
#pragma once

#include "app/pinned_notice.hpp"
#include "session/observer.hpp"
#include "tools/authoring/project.hpp"
#include "tools/authoring/source_watch.hpp"

#include <thread>

namespace graft::host {

class AutoBuilder {
public:
    /// Builds once, and waits for that. Throws an Error if CMake cannot be started.
    explicit AutoBuilder(Project watched);

    [[nodiscard]] bool hasSucceeded() const { return failure.empty(); }

    /// From now on it builds on a thread of its own, which ends with the result. It tells
    /// `observer` of each failure, starting with the first build's, and keeps it in `pinned`
    /// until a build succeeds.
    [[nodiscard]] std::jthread watch(Observer& observer, PinnedNotice& pinned);

private:
    void build(const std::stop_token& stop);
    void work(Observer& observer, PinnedNotice& pinned, const std::stop_token& stop);

    Project project;
    SourceWatch sources;
    std::string failure; ///< of the last build, in one line
    std::chrono::steady_clock::time_point toldAt;
    bool isNews = false;
};

} // namespace graft::host
