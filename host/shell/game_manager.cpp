#include "shell/game_manager.hpp"

#include "platform/stop_signal.hpp"
#include "render/typeset.hpp"
#include "shell/frame_pacer.hpp"

#include <graft/canvas.hpp>

#include <cmath>

namespace graft::host {

void GameManager::run(StateId first) {
    using Time = std::chrono::steady_clock;
    initialise(first);
    FramePacer pacer{Time::now()};
    while (!stage.wantsToQuit && !isAskedToStop()) {
        const Seconds dt = pacer.beginFrame(Time::now(), window.refreshRate());
        beginFrame();
        idle(dt);
        endFrame();
        if (!stage.wantsToQuit && (!stage.errand.isUnpaced || top() != StateId::play)) {
            std::this_thread::sleep_until(pacer.nextFrame());
        }
    }
    uninitialise();
}

void GameManager::initialise(StateId first) {
    window.useDevices(stage.folders, [&observer = stage.observer](const std::string& text) {
        observer.notice(Severity::warning, text);
    });
    stage.view = stage.engine.view();
    if (first == StateId::title) {
        stage.goHome();
        curtain.shut();
    }
    changeState({StateChange::Kind::replace, first});
}

void GameManager::beginFrame() {
    const bool isIdle = stage.engine.wait({});
    stage.view = stage.engine.view();
    if (isIdle) {
        noticeFailure();
    }
    preferences.apply(stage, window, menuControls);
    if (const std::optional<StateChange> change = std::exchange(stage.change, std::nullopt)) {
        changeState(*change);
    }
    while (const std::optional<WindowEvent> event = window.poll()) {
        handleEvent(*event);
    }
    stage.menuInput = {};
    if (!menuInputs.empty() && !curtain.isTravelling(stage)) {
        stage.menuInput = menuInputs.front();
        menuInputs.pop_front();
    }
}

void GameManager::noticeFailure() {
    if (stage.view->failure.empty() || curtain.isTravelling(stage)) {
        isFailureShown = false;
    } else if (!std::exchange(isFailureShown, true)) {
        if (stage.errand.isUnattended()) {
            throw Error{stage.view->failure}; // nobody may be there to answer a menu
        }
        stage.goTo(StateId::failure);
    }
}

void GameManager::handleEvent(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    if (event.kind == Kind::closed) {
        stage.wantsToQuit = true;
        if (!event.text.empty()) {
            stage.observer.notice(Severity::warning, event.text);
        }
    }
    if (top() == StateId::play && inspector.handle(event)) {
        return;
    }
    const bool isCaptured = stage.controls.isCapturing();
    stage.controls.handle(event);
    const std::optional<MenuInput> input = menuControls.handle(event, fit.toPage(event.inView));
    if (input && event.device != WindowEvent::keyboard) {
        awakeFor = std::chrono::minutes{1};
    }
    if (isCaptured && !(input && input->pointer)) {
        menuControls.stopRepeating();
    } else if (input) {
        queue(*input);
    } else if (event.kind == Kind::keyPressed && event.key == "F11") {
        stage.changeSettings([](Settings& now) { now.isFullScreen = !now.isFullScreen; });
    }
    pauseIfAway(event);
}

void GameManager::pauseIfAway(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    const bool isPlayers = stage.errand.pilot == nullptr && !stage.errand.isUnattended();
    const bool isAway = event.kind == Kind::focusLost && !stage.errand.ignoresFocus &&
                        !inspector.isOpen() && stage.settings.get().pausesOnFocusLoss;
    if (top() == StateId::play && isPlayers && (isAway || event.kind == Kind::padUnplugged)) {
        stage.isPadLost = event.kind == Kind::padUnplugged;
        menuInputs = {{.pauses = true}};
    } else if (event.kind == Kind::padPlugged) {
        stage.isPadLost = false;
    }
}

void GameManager::queue(const MenuInput& input) {
    // Steering in play must not queue up ahead of a pause.
    if (top() == StateId::play && menuInputs.empty() && !input.pauses) {
        return;
    }
    // Nor may a key that was meant for a screen that is going act on the next.
    if (curtain.isTravelling(stage) && top() != StateId::title) {
        return;
    }
    const auto isMove = [](const MenuInput& any) {
        return any.pointer && !any.clicks && !any.goesBack;
    };
    if (isMove(input) && !menuInputs.empty() && isMove(menuInputs.back())) {
        menuInputs.pop_back();
    }
    menuInputs.push_back(input);
}

void GameManager::idle(Seconds dt) {
    if (const std::optional<MenuInput> repeat = menuControls.update(dt);
        repeat && menuInputs.empty()) {
        queue(*repeat);
    }
    stage.lead = 0;
    if (!curtain.isTravelling(stage)) {
        states.back().second->idle(dt);
        runBackdrop(dt);
    }
    if (top() != StateId::play) {
        inspector.close();
    }
    inspector.update(dt.count(), stage.errand.pilot == nullptr);
    curtain.update(stage, dt);
    awakeFor -= dt;
    window.keepAwake(top() == StateId::play || awakeFor.count() > 0);
    // A notice's time runs while it can be seen.
    notices.update(curtain.isOpen() ? dt : Seconds{}, console.takeNotices(), standing.get());
}

bool GameManager::hasBackdrop() const {
    const StateId bottom = states.front().first;
    return bottom == StateId::title || bottom == StateId::levels || bottom == StateId::ending;
}

void GameManager::runBackdrop(Seconds dt) {
    if (!hasBackdrop() || !stage.engine.wait({})) {
        return;
    }
    backdropClock.add(dt);
    std::vector<Input> inputs(static_cast<std::size_t>(std::min(backdropClock.take(), 4)));
    std::uint64_t tick = stage.view->tick;
    for (Input& input : inputs) {
        constexpr std::uint64_t hopEvery = 300;
        constexpr std::uint64_t hopAt = 290;
        if (++tick % hopEvery >= hopAt && states.front().first != StateId::levels) {
            input.push_back({"jump", 0, tick % hopEvery == hopAt});
        }
    }
    if (!inputs.empty() && stage.view->level) {
        stage.engine.post([inputs](Session& session) {
            if (session.world.level()) {
                session.advance(inputs);
            }
        });
    }
    stage.lead = stage.engine.wait(std::chrono::milliseconds{3}) ? backdropClock.lead() : 0;
}

void GameManager::endFrame() {
    stage.view = stage.engine.view();
    takeCues();
    if (const std::optional<Rumble> rumble = rumbler.update(stage, top() == StateId::play)) {
        window.rumble(*rumble);
    }
    const std::string level = stage.view->level ? stage.view->level->location : "";
    if (std::exchange(shownLevel, level) != level && top() == StateId::play &&
        !stage.errand.isUnattended()) {
        curtain.shut(); // as after a door
    }
    tween.see(stage.view->frame, stage.view->tick);
    const Frame frame = worldFrame();
    fit = top() == StateId::play ? PageFit::bare(frame) : PageFit::around(frame);
    Overlay overlay{fit, stage.view->atlas->font(), art};
    states.back().second->draw(overlay);
    overlay.shift({});
    curtain.draw(overlay);
    if (top() == StateId::play) {
        notices.drawAll(overlay, slowPluginNotice(stage.engine.slowPlugin()));
    } else if (top() != StateId::failure) {
        notices.drawGravest(overlay);
    }
    window.present(overlay.over(compose(frame, stage.view->atlas)));
}

void GameManager::takeCues() {
    const Cues cues = stage.engine.takeCues();
    const StateId bottom = states.front().first;
    Soundscape heard{stage.view->music, bottom == StateId::play && top() != StateId::play, {}};
    if (!hasBackdrop()) {
        stage.freeze = std::max(stage.freeze, Seconds{cues.freezeSeconds});
        heard.sounds = cues.sounds;
    } else if (bottom != StateId::ending) {
        heard.music = {{}, "title"};
    }
    for (std::string& name : std::exchange(stage.sounds, {})) {
        heard.sounds.push_back({{{}, std::move(name)}});
    }
    onSound(heard);
}

Frame GameManager::worldFrame() {
    Frame frame = stage.view->frame;
    tween.takeBack(frame, inspector.isOpen() ? 0 : stage.lead);
    if (!stage.view->level) {
        frame.background = colors::navy;
    }
    if (top() != StateId::play) {
        std::erase_if(frame.draws, [](const DrawCommand& draw) {
            return draw.layer >= layers::hud || draw.text != 0;
        });
    }
    const float calm = 1 - static_cast<float>(stage.settings.get().shake) / 100;
    frame.camera.x -= std::round(frame.shake.x * calm);
    frame.camera.y -= std::round(frame.shake.y * calm);
    return typeset(std::move(frame), stage.view->atlas->font(), *phrasebookInUse(),
                   stage.controls.prompts());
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

void GameManager::changeState(StateChange change) {
    menuControls.stopRepeating();
    if (change.kind == StateChange::Kind::replace) {
        uninitialise();
    }
    if (change.kind != StateChange::Kind::close) {
        states.emplace_back(change.state, makeState(change.state, stage));
    } else if (states.size() > 1) {
        leaveTop();
    }
    states.back().second->enter();
}

void GameManager::leaveTop() {
    states.back().second->leave();
    states.pop_back();
}

} // namespace graft::host
