// What the screens share, and how they ask for one another.
#pragma once

#include "session/pilot.hpp"
#include "shell/career.hpp"
#include "shell/engine.hpp"
#include "shell/game_state.hpp"
#include "shell/menu_controls.hpp"
#include "shell/playground.hpp"

namespace graft::host {

class Inspector;

/// What the command line asked the window to do.
struct Errand {
    /// Plays until its end, and then the player does. May be null.
    Pilot* pilot = nullptr;
    bool quitsAtPilotsEnd = false;
    std::optional<std::uint64_t> tickLimit{};
    /// A recording can follow the player from level to level, but not through the other screens.
    bool isRecorded = false;
    /// The player is an author, who looks on from an editor.
    bool ignoresFocus = false;
    /// Each frame of play is one tick, and follows the last at once.
    bool isUnpaced = false;

    [[nodiscard]] bool isUnattended() const { return tickLimit || quitsAtPilotsEnd; }
};

/// How a journey went.
struct Arrival {
    std::string detour{};  ///< why it did not end quite where it was meant to
    std::string trouble{}; ///< why it failed
    bool isAtCheckpoint = false;
    std::optional<std::vector<Exhibit>> playground{};
};

/// A change of level and screen together, behind the curtain.
struct Journey {
    /// It runs on the engine's thread, and may outlive the Stage. An Error is its `trouble`.
    std::function<Arrival(Session& session)> task;
    StateId destination = StateId::title;
};

struct StateChange {
    enum class Kind { replace, open, close };
    Kind kind = Kind::replace;
    StateId state = StateId::title;
};

struct Stage {
    // These take effect between frames.
    void goTo(StateId state) { change = {StateChange::Kind::replace, state}; }
    /// On top of the present one.
    void open(StateId state) { change = {StateChange::Kind::open, state}; }
    void close() { change = {StateChange::Kind::close}; }

    /// To a screen that has the title's scene behind it.
    void goHome(StateId state = StateId::title);
    /// `find` runs on the engine's thread.
    void playLevel(std::function<LevelPtr(const LevelShelf& shelf)> find);
    void restartLevel();
    void continueGame();
    void tryPlugin(const std::string& name);

    /// Puts a level behind a menu. If it will not open, the scene stays.
    void showBackdrop(const LevelPtr& level);
    void switchPlugin(const std::string& name, bool isOn);
    /// It is remembered, as a plugin's own switch is.
    void useShippedOnly(bool isSo);
    void changeSettings(const std::function<void(Settings& settings)>& edit);
    /// `name` may be null.
    void playSound(const char* name);

    Engine& engine;
    const LevelShelf& shelf;
    Observer& observer;
    const Folders& folders;
    SettingsStore& settings;
    const SaveStore& saves;
    Career& career;
    Errand errand;

    Controls controls{};                      ///< taken each tick
    MenuInput menuInput{};                    ///< of this frame
    std::shared_ptr<const EngineView> view{}; ///< of this frame
    std::optional<StateChange> change{};
    std::optional<Journey> journey{}; ///< that has been asked for
    Journey lastJourney{};
    Arrival arrival{}; ///< of that one
    std::vector<std::string> sounds{};
    Seconds freeze{}; ///< for which the picture is still to be held
    double lead = 0;  ///< the part of a tick by which the world is ahead of this frame
    Inspector* inspector = nullptr; ///< the GameManager's
    int largestScale = 1;
    bool isPadLost = false;
    bool isBackFromLevels = false;
    bool wantsToQuit = false;
};

/// Those in which translations may be: the game's, then the plugins'.
[[nodiscard]] std::vector<AssetFolder> textFolders(const Folders& folders,
                                                   const std::vector<PluginPtr>& plugins);

} // namespace graft::host
