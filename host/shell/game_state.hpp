// A screen of the game.
#pragma once

#include "shell/fixed_step.hpp"
#include "shell/overlay.hpp"

#include <memory>

namespace graft::host {

struct Stage;

enum class StateId {
    title,
    play,
    pause,
    finished,
    failure,
    levels,
    options,
    controls,
    assist,
    mods,
    trust,   ///< whether mods may run with no sandbox
    detour,  ///< Continue could not go on exactly where the player quit
    trouble, ///< a level would not open
    ending
};

class GameState {
public:
    explicit GameState(Stage& shared) : stage(shared) {}
    GameState(const GameState&) = delete;
    GameState& operator=(const GameState&) = delete;
    virtual ~GameState() = default;

    /// When it comes to the top: at first, and when the one above it closes.
    virtual void enter() {}
    /// Each frame, while it is on top.
    virtual void idle(Seconds dt) = 0;
    virtual void leave() {}
    /// Each frame, while it is on top.
    virtual void draw(Overlay& overlay) const = 0;

protected:
    Stage& stage;
};

[[nodiscard]] std::unique_ptr<GameState> makeState(StateId id, Stage& stage);

} // namespace graft::host
