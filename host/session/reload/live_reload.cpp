#include "session/reload/live_reload.hpp"

#include "levels/level_owner.hpp"
#include "mods/replacements.hpp"

#include <fmt/format.h>

namespace graft::host {

bool LiveReload::poll(Session& session, AtlasCache& atlasCache) {
    if (session.holdsReloads()) {
        return false;
    }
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

// A mod that replaces the level may have come or gone, or the archive that holds it changed.
LevelPtr LiveReload::levelFromNewPlugins(Session& session) {
    Supervisor& supervisor = session.supervisor;
    const LevelPtr playing = supervisor.level();
    // A replay has its changes of level as steps.
    if (!session.findLevel || !playing || supervisor.isFinished() ||
        supervisor.connect().plugins() == loadOrder) {
        return nullptr;
    }
    const std::vector<PluginPtr> before = std::exchange(loadOrder, supervisor.connect().plugins());
    const std::string original = originalOf(playing->location);
    const std::size_t slash = original.find('/');
    LevelPtr now;
    if (isShippedLocation(original)) {
        if (!before.empty() && replacerOf(before, levelAssets, original) !=
                                   replacerOf(loadOrder, levelAssets, original)) {
            now = versionInUse(loader.openLocation(original), loadOrder);
        }
    } else if (const PluginPtr owner = findPlugin(loadOrder, original.substr(0, slash));
               owner && owner->files.isArchive() && std::ranges::count(before, owner) == 0) {
        now = openLevelOf(*owner, original.substr(slash + 1), loader.assets());
    }
    const bool isSame = now && now->location == playing->location && now->hash == playing->hash &&
                        now->pictures == playing->pictures;
    return isSame ? nullptr : now;
}

bool LiveReload::pollLevel(Session& session) {
    try {
        LevelPtr edited = levelFromNewPlugins(session);
        const bool isOther = edited && edited->location != session.supervisor.level()->location;
        edited = edited ? edited : levelWatch.poll(session.supervisor.level(), loader);
        if (!edited) {
            return false;
        }
        session.open(edited, !isOther);
        observer.notice(Severity::info, fmt::format("level '{}' is reloaded", edited->level.name));
    } catch (const Error& error) {
        observer.notice(Severity::warning,
                        fmt::format("the level is not reloaded: {}", error.what()));
    }
    return true;
}

} // namespace graft::host
