#include "shell/game_manager.hpp"

#include "platform/stop_signal.hpp"

#include <graft/canvas.hpp>

#include <fmt/core.h>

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
        stage.goTo(StateId::failure);
    }
    if (const std::optional<StateId> next = std::exchange(stage.next, std::nullopt)) {
        changeState(*next);
    }
    if (std::exchange(boundWorld, stage.view->world) != stage.view->world) {
        stage.controls.bind(stage.view->actions);
    }
    while (const std::optional<WindowEvent> event = window.poll()) {
        stage.wantsToQuit = stage.wantsToQuit || event->kind == WindowEvent::Kind::closed;
        stage.controls.handle(*event);
        menuControls.handle(*event);
    }
    stage.menuInput = menuControls.take();
}

void GameManager::idle(Seconds dt) {
    states.back().second->idle(dt);
    notices.update(dt, console.takeNotices());
}

void GameManager::endFrame() {
    stage.view = stage.engine.view();
    Frame frame = stage.view->frame;
    if (states.back().first == StateId::title) {
        std::erase_if(frame.draws,
                      [](const DrawCommand& draw) { return draw.layer >= layers::hud; });
    }
    Overlay overlay{frame, stage.view->atlas->font()};
    for (const auto& [id, state] : states) {
        state->draw(overlay);
    }
    const std::string slow = stage.engine.slowPlugin();
    notices.draw(overlay, slow.empty() ? "" : fmt::format("plugin '{}' is slowing the game", slow));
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
