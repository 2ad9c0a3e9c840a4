// What the screens share, and how they ask for one another.
#pragma once

#include "app/game_state.hpp"
#include "app/playground.hpp"
#include "app/progress/autosaver.hpp"
#include "app/session_thread.hpp"
#include "app/ui/menu_controls.hpp"
#include "session/replay/input_source.hpp"

namespace graft::host {

class Inspector;

/// What the command line asked the window to do.
struct LaunchOptions {
    /// Plays until its end, and then the player does. May be null.
    InputSource* inputSource = nullptr;
    bool quitsWithInputSource = false;
    std::optional<std::uint64_t> tickLimit{};
    /// A recording can follow the player from level to level, but not through the other screens.
    bool isRecorded = false;
    /// The player is an author, who looks on from an editor.
    bool ignoresFocus = false;
    /// Each frame of play is one tick, and follows the last at once.
    bool isUnpaced = false;

    [[nodiscard]] bool isUnattended() const { return tickLimit || quitsWithInputSource; }
};

/// How a transition went.
struct TransitionResult {
    std::string continueNotice{}; ///< why it did not end quite where it was meant to
    std::string levelError{};     ///< why it failed
    bool isAtCheckpoint = false;
    std::optional<std::vector<TypeLabel>> playground{};
};

/// A change of level and screen together, behind the screen wipe.
struct Transition {
    /// It runs on the session's thread, and may outlive the ScreenContext. An Error is its
    /// `levelError`.
    std::function<TransitionResult(Session& session)> task;
    StateId destination = StateId::title;
};

struct StateChange {
    enum class Kind { replace, open, close };
    Kind kind = Kind::replace;
    StateId state = StateId::title;
};

struct ScreenContext {
    // These take effect between frames.
    void goTo(StateId state) { change = {StateChange::Kind::replace, state}; }
    /// On top of the present one.
    void open(StateId state) { change = {StateChange::Kind::open, state}; }
    void close() { change = {StateChange::Kind::close}; }

    /// To a screen that has the title's scene behind it.
    void goHome(StateId state = StateId::title);
    /// `find` runs on the session's thread.
    void playLevel(std::function<LevelPtr(const LevelLoader& loader)> find);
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

    SessionThread& sessionThread;
    const LevelLoader& loader;
    Observer& observer;
    const Folders& folders;
    SettingsStore& settings;
    const SaveStore& saves;
    Autosaver& autosaver;
    LaunchOptions launch;

    Controls controls{};                       ///< taken each tick
    MenuInput menuInput{};                     ///< of this frame
    std::shared_ptr<const SessionView> view{}; ///< of this frame
    std::optional<StateChange> change{};
    std::optional<Transition> transition{}; ///< that has been asked for
    Transition lastTransition{};
    TransitionResult transitionResult{}; ///< of that one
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
