// Tells whether mods have changed an attempt at a level, by giving its inputs to a second world
// that is without them.
#pragma once

#include "session/session.hpp"

namespace graft::host {

/// The second world has the shipped plugins and the mods that the level is made with. It runs only
/// if the one in play may have had other code running in it.
class UnmoddedRun {
public:
    /// `differs` if the world in play is not known to have begun as `from` says.
    void begin(Supervisor& played, const LevelPtr& next, StartState from, bool differs = false);
    /// Takes the inputs that the world in play has just run. False if play is known to differ.
    [[nodiscard]] bool follow(Supervisor& played, std::span<const Input> inputs);
    /// False if play differs. `snapshot` is of the world in play, now.
    [[nodiscard]] bool matches(Supervisor& played, const std::string& snapshot);
    /// Of the second world at the last `matches`; empty if it was not needed.
    [[nodiscard]] const std::string& snapshot() const { return lastSnapshot; }

private:
    void checkPlugins(Supervisor& played);
    void catchUp(const Supervisor& played);

    LevelPtr level;
    std::optional<StartState> start; ///< until the second world has begun from it
    std::vector<Input> pending;      ///< since `start`
    PluginSet plugins;
    std::uint64_t connection = 0; ///< of the world in play, when `plugins` was chosen
    bool hasNewPlugins = false;   ///< that the second world may lack
    bool isNeeded = false;
    bool isModded = false;
    std::string lastSnapshot;
    SilentObserver observer;
    std::optional<Session> second;
};

} // namespace graft::host
