// The states that show a menu over a world that stands still.
#pragma once

#include "shell/game_state.hpp"
#include "shell/menu.hpp"

namespace graft::host {

class MenuState : public GameState {
public:
    explicit MenuState(Stage& shared) : stage(shared) {}

    void idle(Seconds /*dt*/) override { menu.handle(stage.menuInput); }

protected:
    void addRestart(std::string label);
    void addQuit();

    Stage& stage;
    Menu menu;
};

class TitleState final : public MenuState {
public:
    using MenuState::MenuState;
    void enter() override;
    void draw(Overlay& overlay) const override;
};

class PauseState final : public MenuState {
public:
    using MenuState::MenuState;
    void enter() override;
    void idle(Seconds dt) override;
    void leave() override;
    void draw(Overlay& overlay) const override;
};

class LevelFinishedState final : public MenuState {
public:
    using MenuState::MenuState;
    void enter() override;
    void idle(Seconds dt) override;
    void draw(Overlay& overlay) const override;

private:
    Seconds shownFor{};
    std::string summary;
};

/// It needs no world.
class FailureState final : public MenuState {
public:
    using MenuState::MenuState;
    void enter() override;
    void draw(Overlay& overlay) const override;

private:
    std::string cause;
};

} // namespace graft::host
