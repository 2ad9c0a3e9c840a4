// The screens of the game, and what they share.
#pragma once

#include "input/controls.hpp"
#include "session/pilot.hpp"
#include "shell/engine.hpp"
#include "shell/fixed_step.hpp"
#include "shell/overlay.hpp"

namespace graft::host {

enum class StateId { title, play, pause, levelFinished, failure };

/// What the command line asked the window to do.
struct Errand {
    /// Plays until its end, and then the player does. May be null.
    Pilot* pilot = nullptr;
    bool quitsAtPilotsEnd = false;
    std::optional<std::uint64_t> tickLimit;
};

struct Stage {
    /// It takes effect between frames.
    void goTo(StateId state) { next = state; }
    /// Opens a level, named as `LevelShelf::open` takes it. A failure is a notice.
    void openLevel(const std::string& name, const fs::path& folder = {});
    void openFirstLevel();
    void restartLevel();

    Engine& engine;
    const LevelShelf& shelf;
    Observer& observer;
    Errand errand;

    Controls controls{};                      ///< taken each tick
    Input menuInput{};                        ///< of this frame
    std::shared_ptr<const EngineView> view{}; ///< of this frame
    std::optional<StateId> next{};
    bool wantsToQuit = false;
};

class GameState {
public:
    GameState() = default;
    GameState(const GameState&) = delete;
    GameState& operator=(const GameState&) = delete;
    virtual ~GameState() = default;

    virtual void enter() {}
    /// Each frame, while it is on top.
    virtual void idle(Seconds dt) = 0;
    virtual void leave() {}
    /// Each frame, even under another state.
    virtual void draw(Overlay& overlay) const = 0;
};

[[nodiscard]] std::unique_ptr<GameState> makeState(StateId id, Stage& stage);

} // namespace graft::host
