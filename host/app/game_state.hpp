// A screen of the game.
#pragma once

#include "app/fixed_step.hpp"
#include "app/ui/overlay.hpp"

#include <memory>

namespace graft::host {

struct ScreenContext;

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
    trust,          ///< whether mods may run with no sandbox
    continueNotice, ///< Continue could not go on exactly where the player quit
    levelError,     ///< a level would not open
    ending
};

class GameState {
public:
    explicit GameState(ScreenContext& shared) : context(shared) {}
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
    ScreenContext& context;
};

[[nodiscard]] std::unique_ptr<GameState> makeState(StateId id, ScreenContext& context);

} // namespace graft::host
