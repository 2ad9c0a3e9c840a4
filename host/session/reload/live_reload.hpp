// Brings edits of plugins, the level and images into a running game.
#pragma once

#include "mods/plugin_folders.hpp"
#include "session/atlas_cache.hpp"
#include "session/session.hpp"

#include <future>
#include <thread>

namespace graft::host {

class LiveReload {
public:
    /// Two of these pass before a changed file is read.
    static constexpr std::chrono::milliseconds pollInterval{10};

    LiveReload(PluginFolders searched, LevelLoader levels, Observer& listener)
        : folders(std::move(searched)), loader(std::move(levels)), observer(listener) {}

    /// True if anything was reloaded.
    bool poll(Session& session, AtlasCache& atlasCache);
    /// Whether new plugin files are still being tried.
    [[nodiscard]] bool isTrying() const { return findings.valid(); }

private:
    bool pollPlugins(Session& session);
    bool pollLevel(Session& session);
    [[nodiscard]] LevelPtr levelFromNewPlugins(Session& session);

    PluginFolders folders;
    LevelLoader loader;
    Observer& observer;
    LevelWatch levelWatch;
    std::vector<PluginPtr> loadOrder; ///< as it was when the level in play was last checked
    std::future<ReloadTrial> findings;
    std::jthread tester; ///< a build that hangs must not stop the game while it is tried
};

} // namespace graft::host
