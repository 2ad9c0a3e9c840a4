// Something that plays in the player's place: a script or a recording.
#pragma once

#include "input/script.hpp"
#include "session/session.hpp"

namespace graft::host {

class InputSource {
public:
    virtual ~InputSource() = default;

    /// Whether it may go back in time.
    [[nodiscard]] virtual bool needsHistory() const = 0;
    /// Opens the level. Throws an Error.
    virtual void start(Session& session) = 0;
    /// Runs `most` updates, or fewer if it stops at its end or the level's goal. Throws an Error.
    virtual void play(Session& session, std::uint64_t most, bool stopsAtEnd) = 0;
    /// Whether `play` would stop at once.
    [[nodiscard]] virtual bool isAtEnd(const Session& session) const = 0;
    /// When the run is over and its results are written: throws the Error that it has put off.
    virtual void conclude() const {}
    /// The plugins that its level places, or that were loaded when it was recorded.
    [[nodiscard]] virtual std::vector<Dependency> neededPlugins() const = 0;
};

[[nodiscard]] std::unique_ptr<InputSource> scriptSource(LevelPtr level, Script script,
                                                        Observer& observer);

/// Fails at the first update whose hash differs, or in `conclude` if a level or a plugin is known
/// to have changed. `found` is every plugin that it may use.
[[nodiscard]] std::unique_ptr<InputSource> replaySource(const fs::path& file, LevelLoader loader,
                                                        std::vector<PluginPtr> found,
                                                        Observer& observer);
/// As that, for a recording that has been read already and never leaves `level`. It opens no file.
[[nodiscard]] std::unique_ptr<InputSource>
replaySource(Recording recording, LevelPtr level, std::vector<PluginPtr> found, Observer& observer);

} // namespace graft::host
