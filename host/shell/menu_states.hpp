// The states that show a menu over a world that stands still.
#pragma once

#include "shell/game_state.hpp"
#include "shell/menu.hpp"

namespace graft::host {

class MenuState : public GameState {
public:
    explicit MenuState(Stage& shared) : stage(shared) {}

    void idle(Seconds dt) override;

protected:
    /// For a menu that opens unasked: a jump that was meant for the level must not choose in it.
    void ignoreKeysBriefly() { deafFor = Seconds{0.3}; }
    void addRestart(std::string label);
    void addQuit();

    Stage& stage;
    Menu menu;

private:
    Seconds deafFor{};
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

private:
    void makeMenu();

    std::string lostPlugin;
    std::string slowPlugin; ///< when the pause began
};

class LevelFinishedState final : public MenuState {
public:
    using MenuState::MenuState;
    void enter() override;
    void idle(Seconds dt) override;
    void draw(Overlay& overlay) const override;

private:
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
