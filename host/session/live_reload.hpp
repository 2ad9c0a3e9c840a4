// Brings edits of plugins, the level and images into a running game.
#pragma once

#include "plugins/plugin_folders.hpp"
#include "session/gallery.hpp"
#include "session/session.hpp"

#include <future>
#include <thread>

namespace graft::host {

class LiveReload {
public:
    /// Two of these pass before a changed file is read.
    static constexpr std::chrono::milliseconds pollInterval{10};

    LiveReload(PluginFolders searched, LevelShelf levels, Observer& listener)
        : folders(std::move(searched)), shelf(std::move(levels)), observer(listener) {}

    /// True if anything was reloaded.
    bool poll(Session& session, Gallery& gallery);
    /// Whether new plugin files are still being tried.
    [[nodiscard]] bool isTrying() const { return findings.valid(); }

private:
    bool pollPlugins(Session& session);
    bool pollLevel(Session& session);

    PluginFolders folders;
    LevelShelf shelf;
    Observer& observer;
    LevelWatch levelWatch;
    std::future<Trial> findings;
    std::jthread tester; ///< a build that hangs must not stop the game while it is tried
};

} // namespace graft::host
