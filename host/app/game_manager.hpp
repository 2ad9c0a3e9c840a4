// The frame loop, and the stack of states that it runs.
#pragma once

#include "app/audio_frame.hpp"
#include "app/inspector/inspector.hpp"
#include "app/pinned_notice.hpp"
#include "app/preferences.hpp"
#include "app/rumbler.hpp"
#include "app/tween.hpp"
#include "app/ui/notice_list.hpp"
#include "app/ui/screen_wipe.hpp"

namespace graft::host {

class GameManager {
public:
    /// Throws an Error if the menus' pictures cannot be read.
    GameManager(Window& screen, ScreenContext& shared, Console& messages,
                const PinnedNotice& lasting)
        : window(screen), context(shared), console(messages), pinned(lasting),
          art(shared.folders.assets),
          inspector(screen, messages,
                    [&sessionThread = shared.sessionThread](SessionThread::Task task) {
                        sessionThread.post(std::move(task));
                        sessionThread.wait(std::chrono::milliseconds{5});
                    }) {
        context.inspector = &inspector;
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
    [[nodiscard]] bool isInTransition() const {
        return screenWipe.isInTransition(context) || context.change;
    }
    [[nodiscard]] const NoticeList& noticeList() const { return notices; }

    /// Called once a frame.
    std::function<void(const AudioFrame& heard)> onSound = [](const AudioFrame&) {};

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
    ScreenContext& context;
    Console& console;
    const PinnedNotice& pinned;
    MenuArt art;
    Inspector inspector;
    Tween tween;
    std::vector<std::pair<StateId, std::unique_ptr<GameState>>> states;
    MenuControls menuControls;
    /// One a frame, so that quick presses are neither merged nor given to the wrong menu.
    std::deque<MenuInput> menuInputs;
    Preferences preferences;
    Rumbler rumbler;
    NoticeList notices;
    ScreenWipe screenWipe;
    FixedStep backdropClock;
    Seconds awakeFor{}; ///< for which the screen saver stays off outside play
    PageFit fit;        ///< of the last frame
    std::string shownLevel;
    bool isFailureShown = false;
};

} // namespace graft::host
