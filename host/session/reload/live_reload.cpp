#include "session/reload/live_reload.hpp"

#include <fmt/format.h>

namespace graft::host {

bool LiveReload::poll(Session& session, AtlasCache& atlasCache) {
    const bool hasNewPlugins = pollPlugins(session);
    const bool hasNewLevel = pollLevel(session);
    return atlasCache.poll() || hasNewLevel || hasNewPlugins;
}

bool LiveReload::pollPlugins(Session& session) {
    std::chrono::milliseconds patience{0};
    if (folders.poll(std::chrono::steady_clock::now())) {
        ReloadTrial prepared = session.supervisor.trialOf(folders.plugins());
        const bool isInProcess = prepared.options.inProcess;
        std::packaged_task task{[trial = std::move(prepared)](const std::stop_token& stop) mutable {
            trial.options.whileWaiting = [&](const std::string&) {
                if (stop.stop_requested()) {
                    throw Error{"the trial was overtaken"};
                }
            };
            trial.run();
            return std::move(trial);
        }};
        findings = task.get_future();
        tester = std::jthread{std::move(task)};
        // A sound build is through by then, and need not wait for the next poll.
        patience = std::chrono::milliseconds{50};
        if (isInProcess) {
            findings.wait(); // two worlds in one process cannot run at once
        }
    }
    if (!findings.valid() || findings.wait_for(patience) != std::future_status::ready) {
        return false;
    }
    session.supervisor.adopt(findings.get());
    return true;
}

bool LiveReload::pollLevel(Session& session) {
    try {
        const LevelPtr edited = levelWatch.poll(session.supervisor.level(), loader);
        if (!edited) {
            return false;
        }
        session.open(edited, true);
        observer.notice(Severity::info, fmt::format("level '{}' is reloaded", edited->level.name));
    } catch (const Error& error) {
        observer.notice(Severity::warning,
                        fmt::format("the level is not reloaded: {}", error.what()));
    }
    return true;
}

} // namespace graft::host
