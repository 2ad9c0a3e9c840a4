// The frame loop, and the stack of states that it runs.
#pragma once

#include "platform/window/window.hpp"
#include "shell/game_state.hpp"
#include "shell/notice_board.hpp"

namespace graft::host {

class GameManager {
public:
    GameManager(Window& screen, Stage& shared, Console& messages)
        : window(screen), stage(shared), console(messages) {}

    /// From `initialise` to `uninitialise`, in real time.
    void run(StateId first);

    void initialise(StateId first);
    /// Changes state if that was asked for, and handles the window's events.
    void beginFrame();
    void idle(Seconds dt);
    /// Renders.
    void endFrame();
    void uninitialise();

    /// The bottom one first.
    [[nodiscard]] std::vector<StateId> activeStates() const;

private:
    void handleEvents();
    void bindActions();
    void changeState(StateId next);
    void leaveTop();

    Window& window;
    Stage& stage;
    Console& console;
    std::vector<std::pair<StateId, std::unique_ptr<GameState>>> states;
    Controls menuControls;
    /// One press a frame, so that quick ones are neither merged nor given to the wrong menu.
    std::deque<Input> menuPresses;
    NoticeBoard notices;
    std::uint64_t boundWorld = 0; ///< whose actions the controls have
    std::set<std::string> keyWarnings;
};

} // namespace graft::host
