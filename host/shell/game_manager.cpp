#include "shell/game_manager.hpp"

#include "platform/stop_signal.hpp"
#include "shell/menu.hpp"

#include <graft/canvas.hpp>

namespace graft::host {

void GameManager::run(StateId first) {
    using Time = std::chrono::steady_clock;
    const auto frameLength = std::chrono::duration_cast<Time::duration>(FixedStep::tickLength);
    initialise(first);
    Time::time_point last = Time::now();
    Time::time_point due = last;
    while (!stage.wantsToQuit && !isAskedToStop()) {
        const Time::time_point now = Time::now();
        beginFrame();
        idle(now - std::exchange(last, now));
        endFrame();
        // Vertical sync may be off, or ignored while the window is hidden.
        due = std::max(due + frameLength, Time::now() - frameLength);
        std::this_thread::sleep_until(due);
    }
    uninitialise();
}

void GameManager::initialise(StateId first) {
    stage.view = stage.engine.view();
    changeState(first);
}

void GameManager::beginFrame() {
    const bool isIdle = stage.engine.wait({});
    stage.view = stage.engine.view();
    if (isIdle && !stage.view->failure.empty() && states.back().first != StateId::failure) {
        if (stage.errand.tickLimit || stage.errand.quitsAtPilotsEnd) {
            throw Error{stage.view->failure}; // nobody may be there to answer a menu
        }
        stage.goTo(StateId::failure);
    }
    if (const std::optional<StateId> next = std::exchange(stage.next, std::nullopt)) {
        changeState(*next);
    }
    if (std::exchange(boundWorld, stage.view->world) != stage.view->world) {
        bindActions();
    }
    handleEvents();
}

void GameManager::bindActions() {
    stage.controls.bind(stage.view->actions);
    for (const std::string& warning : unknownKeys(stage.view->actions)) {
        if (keyWarnings.insert(warning).second) {
            console.notice(Severity::warning, warning);
        }
    }
}

void GameManager::handleEvents() {
    while (const std::optional<WindowEvent> event = window.poll()) {
        stage.wantsToQuit = stage.wantsToQuit || event->kind == WindowEvent::Kind::closed;
        stage.controls.handle(*event);
        menuControls.handle(*event);
        Input input = menuControls.take();
        // Steering in play must not queue up ahead of a pause.
        const bool isInMenu = states.back().first != StateId::play || !menuPresses.empty();
        if (isInMenu ? std::ranges::any_of(input, &Action::pressed) : isPressed(input, "pause")) {
            menuPresses.push_back(std::move(input));
        }
    }
    stage.menuInput.clear();
    if (!menuPresses.empty()) {
        stage.menuInput = std::move(menuPresses.front());
        menuPresses.pop_front();
    }
}

void GameManager::idle(Seconds dt) {
    states.back().second->idle(dt);
    notices.update(dt, console.takeNotices());
}

void GameManager::endFrame() {
    stage.view = stage.engine.view();
    Frame frame = stage.view->frame;
    const StateId top = states.back().first;
    if (top == StateId::title) {
        // The first level is only a backdrop here.
        std::erase_if(frame.draws, [](const DrawCommand& draw) {
            return draw.layer >= layers::hud || draw.text != 0;
        });
    }
    Overlay overlay{frame, stage.view->atlas->font()};
    for (const auto& [id, state] : states) {
        state->draw(overlay);
    }
    if (top == StateId::play) {
        notices.drawAll(overlay, slowPluginNotice(stage.engine.slowPlugin()));
    } else if (top != StateId::failure) {
        notices.drawGravest(overlay);
    }
    window.present(compose(frame, stage.view->atlas));
}

void GameManager::uninitialise() {
    while (!states.empty()) {
        leaveTop();
    }
}

std::vector<StateId> GameManager::activeStates() const {
    std::vector<StateId> ids;
    ids.reserve(states.size());
    for (const auto& [id, state] : states) {
        ids.push_back(id);
    }
    return ids;
}

void GameManager::changeState(StateId next) {
    if (next == StateId::play && states.size() == 2) {
        leaveTop(); // back to the play that the pause sat on
        return;
    }
    if (next != StateId::pause) {
        uninitialise();
    }
    states.emplace_back(next, makeState(next, stage)).second->enter();
}

void GameManager::leaveTop() {
    states.back().second->leave();
    states.pop_back();
}

} // namespace graft::host
