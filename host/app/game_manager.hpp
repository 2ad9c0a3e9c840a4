// The frame loop, and the stack of states that it runs.
#pragma once

#include "app/catalog/mod_browser.hpp"
#include "app/game_state.hpp"
#include "app/inspector/inspector.hpp"
#include "app/pinned_notice.hpp"
#include "app/racing/racing.hpp"
#include "app/rumbler.hpp"
#include "app/settings_applier.hpp"
#include "app/tween.hpp"
#include "app/ui/notice_list.hpp"
#include "app/ui/widgets.hpp"
#include "model/cues.hpp"

namespace graft::host {

/// What is to be heard in one frame.
struct AudioFrame {
    AudioName music;
    bool isDucked = false; ///< under a menu that has stopped play
    std::vector<SoundCue> sounds;
};

class GameManager {
public:
    /// Throws an Error if the menus' pictures cannot be read.
    GameManager(Window& screen, const GameServices& gameServices, ScreenContext& shared,
                Console& messages, const PinnedNotice& pinnedNotice);

    /// From `initialise` to `uninitialise`, in real time.
    void run(StateId first);

    /// `first` is the title, the editor, or play in a level that is being opened.
    void initialise(StateId first);
    /// Changes state if that was asked for, and handles the window's events.
    void beginFrame();
    void idle(Seconds dt);
    /// Renders.
    void endFrame();
    void uninitialise();

    /// The bottom one first.
    [[nodiscard]] std::vector<StateId> activeStates() const;
    [[nodiscard]] const GameState& topState() const { return *states.back().second; }
    [[nodiscard]] bool isInTransition() const {
        return context.transitions.isActive() || context.navigator.hasChange();
    }
    [[nodiscard]] const NoticeList& noticeList() const { return notices; }
    [[nodiscard]] bool areGhostsReady() const { return racing.isReady(); }

    /// The editor is in a later layer, since it is built on the tools.
    std::function<std::unique_ptr<GameState>()> makeEditor;
    /// Called once a frame.
    std::function<void(const AudioFrame& heard)> onSound = [](const AudioFrame&) {};

private:
    [[nodiscard]] const SessionView& view() const { return context.presentation.view(); }
    [[nodiscard]] StateId top() const { return states.back().first; }
    /// Whether the world is only scenery for a menu.
    [[nodiscard]] bool hasBackdrop() const;
    void checkForFailure();
    void handleEvent(const WindowEvent& event);
    void pauseIfAway(const WindowEvent& event);
    void queue(const MenuInput& input);
    [[nodiscard]] std::unique_ptr<GameState> makeState(StateId id);
    void changeState(StateChange change);
    void leaveTop();
    void runBackdrop(Seconds dt);
    void playAudio();
    void draw();
    [[nodiscard]] DisplayList worldDisplayList();

    Window& window;
    GameServices services;
    ScreenContext& context;
    Console& console;
    const PinnedNotice& pinned;
    MenuArt art;
    Inspector inspector;
    Tween tween;
    Racing racing{services, context.launch};
    ModBrowser browser{services, context, window};
    std::vector<std::pair<StateId, std::unique_ptr<GameState>>> states;
    MenuControls menuControls;
    /// One a frame, so that quick presses are neither merged nor given to the wrong menu.
    std::deque<MenuInput> menuInputs;
    MenuInput menuInput; ///< of this frame
    SettingsApplier applier;
    std::array<Rumbler, PlayerSet::most> rumblers;
    NoticeList notices;
    ScreenWipe screenWipe;
    FixedStep backdropClock;
    Seconds awakeFor{}; ///< for which the screen saver stays off outside play
    PageFit fit;        ///< of the last frame
    std::string shownLevel;
    bool isFailureShown = false;
};

} // namespace graft::host
