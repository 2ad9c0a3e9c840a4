// A screen of the game.
#pragma once

#include "app/fixed_step.hpp"
#include "app/screen_context.hpp"
#include "app/ui/menu_controls.hpp"
#include "app/ui/overlay.hpp"

namespace graft::host {

class GameState {
public:
    explicit GameState(ScreenContext& shared) : context(shared) {}
    GameState(const GameState&) = delete;
    GameState& operator=(const GameState&) = delete;
    virtual ~GameState() = default;

    /// When it comes to the top: at first, and when the one above it closes.
    virtual void enter() {}
    /// Each frame, while it is on top.
    virtual void idle(Seconds dt, const MenuInput& input) = 0;
    virtual void leave() {}
    /// Each frame, while it is on top.
    virtual void draw(Overlay& overlay) const = 0;

protected:
    [[nodiscard]] const SessionView& view() const { return context.presentation.view(); }

    ScreenContext& context;
};

} // namespace graft::host
