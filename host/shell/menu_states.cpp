#include "shell/menu_states.hpp"

#include "shell/notice_board.hpp"

#include <fmt/core.h>

namespace graft::host {
namespace {

// Dims the world and heads the screen. Gives the y below the heading.
float drawHeading(Overlay& overlay, const std::string& words, graft_color color) {
    const float top = overlay.view().h / 2 - 56;
    overlay.fill(overlay.view(), colors::shade);
    overlay.heading(top, words, color, 2);
    return top + 22;
}

} // namespace

void MenuState::idle(Seconds dt) {
    deafFor -= dt;
    if (deafFor.count() <= 0) {
        menu.handle(stage.menuInput);
    }
}

void MenuState::addRestart(std::string label) {
    menu.add(std::move(label), [this] {
        stage.restartLevel();
        stage.goTo(StateId::play);
    });
}

void MenuState::addQuit() {
    menu.add("Quit", [this] { stage.wantsToQuit = true; });
}

void TitleState::enter() {
    stage.errand = {};
    stage.openFirstLevel();
    menu.add("Play", [this] { stage.goTo(StateId::play); });
    addQuit();
}

void TitleState::draw(Overlay& overlay) const {
    const Rect view = overlay.view();
    overlay.heading(view.h / 2 - 66, "GRAFT", colors::leaf, 5);
    menu.draw(overlay, view.h / 2 - 16);
    overlay.fill({0, view.h - 13, view.w, 13}, colors::panel);
    overlay.text({view.w / 2, view.h - 11},
                 "Arrows: run   Space: jump   Q: rewind   R: restart   Esc: pause", colors::dim,
                 GRAFT_DRAW_CENTER);
}

void PauseState::enter() {
    slowPlugin = stage.engine.slowPlugin();
    makeMenu();
    if (!lostPlugin.empty()) {
        ignoreKeysBriefly();
    }
}

void PauseState::makeMenu() {
    lostPlugin = stage.view->lostEssential;
    menu = {};
    // A script or a recording decides for itself what happens in the level.
    const bool isPlayers = stage.errand.pilot == nullptr;
    const bool canGoOn = lostPlugin.empty() || !isPlayers || stage.errand.tickLimit;
    if (canGoOn) {
        menu.add("Resume", [this] { stage.goTo(StateId::play); });
    }
    if (isPlayers) {
        if (!lostPlugin.empty() || !slowPlugin.empty()) {
            menu.add("Use the shipped plugins only", [this] {
                stage.engine.useShippedOnly();
                stage.goTo(StateId::play);
            });
        }
        if (canGoOn) {
            addRestart("Restart level");
        }
        menu.add("Title screen", [this] { stage.goTo(StateId::title); });
    }
    addQuit();
}

void PauseState::idle(Seconds dt) {
    if (lostPlugin != stage.view->lostEssential) {
        makeMenu();
    }
    if (!isPressed(stage.menuInput, "pause")) {
        MenuState::idle(dt);
    } else if (lostPlugin.empty()) {
        stage.goTo(StateId::play);
    }
}

void PauseState::leave() {
    stage.controls.dropPresses(); // the key that chose Resume is no jump
}

void PauseState::draw(Overlay& overlay) const {
    float y = drawHeading(overlay, "Paused", colors::paper);
    if (!lostPlugin.empty()) {
        y = overlay.paragraph(y,
                              fmt::format("This level cannot go on without plugin '{}'.\n"
                                          "Rebuild it or put it back: your game will wait.",
                                          lostPlugin),
                              colors::gold);
    } else if (!slowPlugin.empty()) {
        y = overlay.paragraph(y, slowPluginNotice(slowPlugin), colors::gold);
    }
    menu.draw(overlay, y + 4);
}

void LevelFinishedState::enter() {
    ignoreKeysBriefly();
    const LevelPtr level = stage.view->level;
    const std::uint64_t hundredths = stage.view->tick * 100 / GRAFT_TICKS_PER_SECOND;
    summary = fmt::format("{}   {}:{:02}.{:02}", level->level.name, hundredths / 6000,
                          hundredths / 100 % 60, hundredths % 100);
    if (!level->level.next.empty()) {
        menu.add("Next level", [this, level] {
            stage.openLevel(level->level.next, level->path.parent_path());
            stage.goTo(StateId::play);
        });
    }
    addRestart("Play again");
    menu.add("Title screen", [this] { stage.goTo(StateId::title); });
}

void LevelFinishedState::idle(Seconds dt) {
    if (!stage.view->isFinished) {
        stage.goTo(StateId::play); // the level was edited
    } else {
        MenuState::idle(dt);
    }
}

void LevelFinishedState::draw(Overlay& overlay) const {
    const float y = drawHeading(overlay, "Level finished!", colors::gold);
    menu.draw(overlay, overlay.paragraph(y, summary, colors::paper) + 6);
}

void FailureState::enter() {
    ignoreKeysBriefly();
    cause = asSentence(stage.view->failure);
    stage.observer.notice(Severity::warning, stage.view->failure);
    menu.add("Use the shipped plugins only", [this] {
        stage.engine.useShippedOnly();
        stage.goTo(StateId::title);
    });
    menu.add("Try again", [this] { stage.goTo(StateId::title); });
    addQuit();
}

void FailureState::draw(Overlay& overlay) const {
    const float y = drawHeading(overlay, "The game cannot go on", colors::alarm);
    menu.draw(overlay, overlay.paragraph(y, cause, colors::paper) + 6);
}

} // namespace graft::host
