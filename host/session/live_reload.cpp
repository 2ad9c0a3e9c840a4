#include "session/live_reload.hpp"

#include <fmt/core.h>

namespace graft::host {

bool LiveReload::poll(Session& session, Gallery& gallery) {
    const bool hasNewPlugins = folders.poll(std::chrono::steady_clock::now());
    if (hasNewPlugins) {
        session.world.offer(folders.plugins());
    }
    const bool hasNewLevel = pollLevel(session);
    return gallery.poll() || hasNewLevel || hasNewPlugins;
}

std::vector<PluginPtr> LiveReload::keepShippedOnly() {
    folders = folders.shippedOnly();
    return folders.plugins();
}

bool LiveReload::pollLevel(Session& session) {
    const LevelPtr playing = session.world.level();
    if (!playing) {
        return false;
    }
    if (!levelWatch || levelWatch->file() != playing->path) {
        levelWatch.emplace(playing->path, playing->stamp);
    }
    if (!levelWatch->poll()) {
        return false;
    }
    try {
        // An editor may save by moving the old file away first.
        const LevelPtr edited =
            stampOf(playing->path) ? shelf.open(playing->path.string()) : playing;
        if (edited->hash == playing->hash) {
            return false;
        }
        session.open(edited, true);
        observer.notice(Severity::info, fmt::format("level '{}' is reloaded", edited->level.name));
    } catch (const WorldLost&) {
        throw;
    } catch (const Error& error) {
        observer.notice(Severity::warning,
                        fmt::format("the level is not reloaded: {}", error.what()));
    }
    return true;
}

} // namespace graft::host
