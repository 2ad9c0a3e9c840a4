// The frame loop, and the stack of states that it runs.
#pragma once

#include "inspector/inspector.hpp"
#include "shell/curtain.hpp"
#include "shell/notice_board.hpp"
#include "shell/preferences.hpp"
#include "shell/rumbler.hpp"
#include "shell/soundscape.hpp"
#include "shell/standing_notice.hpp"
#include "shell/tween.hpp"

namespace graft::host {

class GameManager {
public:
    /// Throws an Error if the menus' pictures cannot be read.
    GameManager(Window& screen, Stage& shared, Console& messages, const StandingNotice& lasting)
        : window(screen), stage(shared), console(messages), standing(lasting),
          art(shared.folders.assets),
          inspector(screen, messages, [&engine = shared.engine](Engine::Task task) {
              engine.post(std::move(task));
              engine.wait(std::chrono::milliseconds{5});
          }) {
        stage.inspector = &inspector;
    }

    /// From `initialise` to `uninitialise`, in real time.
    void run(StateId first);

    /// `first` is the title, or play in a level that is being opened.
    void initialise(StateId first);
    /// Changes state if that was asked for, and handles the window's events.
    void beginFrame();
    void idle(Seconds dt);
    /// Renders.
    void endFrame();
    void uninitialise();

    /// The bottom one first.
    [[nodiscard]] std::vector<StateId> activeStates() const;
    [[nodiscard]] bool isTravelling() const { return curtain.isTravelling(stage) || stage.change; }
    [[nodiscard]] const NoticeBoard& noticeBoard() const { return notices; }

    /// Called once a frame.
    std::function<void(const Soundscape& heard)> onSound = [](const Soundscape&) {};

private:
    [[nodiscard]] StateId top() const { return states.back().first; }
    /// Whether the world is only scenery for a menu.
    [[nodiscard]] bool hasBackdrop() const;
    void noticeFailure();
    void handleEvent(const WindowEvent& event);
    void pauseIfAway(const WindowEvent& event);
    void queue(const MenuInput& input);
    void changeState(StateChange change);
    void leaveTop();
    void runBackdrop(Seconds dt);
    void takeCues();
    [[nodiscard]] Frame worldFrame();

    Window& window;
    Stage& stage;
    Console& console;
    const StandingNotice& standing;
    MenuArt art;
    Inspector inspector;
    Tween tween;
    std::vector<std::pair<StateId, std::unique_ptr<GameState>>> states;
    MenuControls menuControls;
    /// One a frame, so that quick presses are neither merged nor given to the wrong menu.
    std::deque<MenuInput> menuInputs;
    Preferences preferences;
    Rumbler rumbler;
    NoticeBoard notices;
    Curtain curtain;
    FixedStep backdropClock;
    Seconds awakeFor{}; ///< for which the screen saver stays off outside play
    PageFit fit;        ///< of the last frame
    std::string shownLevel;
    bool isFailureShown = false;
};

} // namespace graft::host
