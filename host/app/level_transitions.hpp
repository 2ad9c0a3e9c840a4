// Changes the level and the screen together, behind the screen wipe.
#pragma once

#include "app/game_services.hpp"
#include "app/navigator.hpp"
#include "app/playground.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

struct TransitionResult {
    std::string continueNotice{}; ///< why Continue did not end exactly where the player quit
    std::string levelError{};     ///< why the level would not open
    bool isAtCheckpoint = false;
    std::optional<std::vector<TypeLabel>> playground{};
};

class LevelTransitions {
public:
    LevelTransitions(const GameServices& services, LaunchOptions& options)
        : sessionThread(services.sessionThread), autosaver(services.autosaver),
          loader(services.loader), assets(services.folders.assets), launch(options) {}

    /// Goes to a screen that has the title's scene behind it, and drops any script or tick limit.
    void goHome(StateId state = StateId::title);
    /// Goes to the world map, which opens on the level with this location if it lists that.
    void showLevels(std::string location = {}) {
        goHome(StateId::levels);
        levelToShow = std::move(location);
    }
    [[nodiscard]] const std::string& shownLevel() const { return levelToShow; }
    /// `find` runs on the session's thread.
    void playLevel(std::function<LevelPtr(const LevelLoader& levels)> find);
    /// Goes home if `level` is null.
    void restartLevel(const LevelPtr& level);
    void continueGame();
    /// Starts the first of the game's levels that is still to be finished.
    void playFirstUnfinished();
    /// These two act at once, and ahead of any transition that is asked for next.
    void useSlot(int slot);
    void eraseSlot(int slot);
    /// Plays what follows a finished level: its `next`, or else the one at the location `listed`.
    void playNext(const LevelPtr& finished, const std::string& listed);
    /// Opens a playground with one of each of the plugin's types.
    void tryPlugin(const std::string& name);
    void retry() { requested = last; }

    /// Call it once a frame. It starts a requested transition once the wipe covers the screen, and
    /// returns the screen to go to when the transition is done.
    [[nodiscard]] std::optional<StateId> update(bool isScreenCovered);
    /// While a transition is active, the screen behind the wipe stands still.
    [[nodiscard]] bool isActive() const { return requested || running; }
    [[nodiscard]] const TransitionResult& result() const { return lastResult; }

private:
    struct Transition {
        /// It runs on the session's thread, and may outlive this object, so it must not capture
        /// `this`. An Error that it throws becomes the `levelError`.
        std::function<TransitionResult(Session& session)> task;
        StateId destination;
    };

    void start(Transition transition);

    SessionThread& sessionThread;
    Autosaver& autosaver;
    const LevelLoader& loader;
    fs::path assets;
    LaunchOptions& launch;

    std::optional<Transition> requested;
    Transition last{};
    std::shared_ptr<TransitionResult> running; ///< the session's thread fills it in
    TransitionResult lastResult;
    std::string levelToShow;
};

} // namespace graft::host
