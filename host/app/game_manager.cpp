#include "app/game_manager.hpp"

#include "app/frame_pacer.hpp"
#include "media/text/typeset.hpp"
#include "os/stop_request.hpp"

#include <graft/canvas.hpp>

#include <cmath>

namespace graft::host {

void GameManager::run(StateId first) {
    using Time = std::chrono::steady_clock;
    initialise(first);
    FramePacer pacer{Time::now()};
    while (!context.wantsToQuit && !isAskedToStop()) {
        const Seconds dt = pacer.beginFrame(Time::now(), window.refreshRate());
        beginFrame();
        idle(dt);
        endFrame();
        if (!context.wantsToQuit && (!context.launch.isUnpaced || top() != StateId::play)) {
            std::this_thread::sleep_until(pacer.nextFrame());
        }
    }
    uninitialise();
}

void GameManager::initialise(StateId first) {
    window.useDevices(context.folders, [&observer = context.observer](const std::string& text) {
        observer.notice(Severity::warning, text);
    });
    context.view = context.sessionThread.view();
    if (first == StateId::title) {
        context.goHome();
        screenWipe.shut();
    }
    changeState({StateChange::Kind::replace, first});
}

void GameManager::beginFrame() {
    const bool isIdle = context.sessionThread.wait({});
    context.view = context.sessionThread.view();
    if (isIdle) {
        noticeFailure();
    }
    preferences.apply(context, window, menuControls);
    if (const std::optional<StateChange> change = std::exchange(context.change, std::nullopt)) {
        changeState(*change);
    }
    while (const std::optional<WindowEvent> event = window.poll()) {
        handleEvent(*event);
    }
    context.menuInput = {};
    if (!menuInputs.empty() && !screenWipe.isInTransition(context)) {
        context.menuInput = menuInputs.front();
        menuInputs.pop_front();
    }
}

void GameManager::noticeFailure() {
    if (context.view->failure.empty() || screenWipe.isInTransition(context)) {
        isFailureShown = false;
    } else if (!std::exchange(isFailureShown, true)) {
        if (context.launch.isUnattended()) {
            throw Error{context.view->failure}; // nobody may be there to answer a menu
        }
        context.goTo(StateId::failure);
    }
}

void GameManager::handleEvent(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    if (event.kind == Kind::closed) {
        context.wantsToQuit = true;
        if (!event.text.empty()) {
            context.observer.notice(Severity::warning, event.text);
        }
    }
    if (top() == StateId::play && inspector.handle(event)) {
        return;
    }
    const bool isCaptured = context.controls.isCapturing();
    context.controls.handle(event);
    const std::optional<MenuInput> input = menuControls.handle(event, fit.toPage(event.inView));
    if (input && event.device != WindowEvent::keyboard) {
        awakeFor = std::chrono::minutes{1};
    }
    if (isCaptured && !(input && input->pointer)) {
        menuControls.stopRepeating();
    } else if (input) {
        queue(*input);
    } else if (event.kind == Kind::keyPressed && event.key == "F11") {
        context.changeSettings([](Settings& now) { now.isFullScreen = !now.isFullScreen; });
    }
    pauseIfAway(event);
}

void GameManager::pauseIfAway(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    const bool isPlayers = context.launch.inputSource == nullptr && !context.launch.isUnattended();
    const bool isAway = event.kind == Kind::focusLost && !context.launch.ignoresFocus &&
                        !inspector.isOpen() && context.settings.get().pausesOnFocusLoss;
    if (top() == StateId::play && isPlayers && (isAway || event.kind == Kind::padUnplugged)) {
        context.isPadLost = event.kind == Kind::padUnplugged;
        menuInputs = {{.pauses = true}};
    } else if (event.kind == Kind::padPlugged) {
        context.isPadLost = false;
    }
}

void GameManager::queue(const MenuInput& input) {
    // Steering in play must not queue up ahead of a pause.
    if (top() == StateId::play && menuInputs.empty() && !input.pauses) {
        return;
    }
    // Nor may a key that was meant for a screen that is going act on the next.
    if (screenWipe.isInTransition(context) && top() != StateId::title) {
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
    context.lead = 0;
    if (!screenWipe.isInTransition(context)) {
        states.back().second->idle(dt);
        runBackdrop(dt);
    }
    if (top() != StateId::play) {
        inspector.close();
    }
    inspector.update(dt.count(), context.launch.inputSource == nullptr);
    screenWipe.update(context, dt);
    awakeFor -= dt;
    window.keepAwake(top() == StateId::play || awakeFor.count() > 0);
    // A notice's time runs while it can be seen.
    notices.update(screenWipe.isOpen() ? dt : Seconds{}, console.takeNotices(), pinned.get());
}

bool GameManager::hasBackdrop() const {
    const StateId bottom = states.front().first;
    return bottom == StateId::title || bottom == StateId::levels || bottom == StateId::ending;
}

void GameManager::runBackdrop(Seconds dt) {
    if (!hasBackdrop() || !context.sessionThread.wait({})) {
        return;
    }
    backdropClock.add(dt);
    std::vector<Input> inputs(static_cast<std::size_t>(std::min(backdropClock.take(), 4)));
    std::uint64_t tick = context.view->tick;
    for (Input& input : inputs) {
        constexpr std::uint64_t hopEvery = 300;
        constexpr std::uint64_t hopAt = 290;
        if (++tick % hopEvery >= hopAt && states.front().first != StateId::levels) {
            input.push_back({"jump", 0, tick % hopEvery == hopAt});
        }
    }
    if (!inputs.empty() && context.view->level) {
        context.sessionThread.post([inputs](Session& session) {
            if (session.supervisor.level()) {
                session.advance(inputs);
            }
        });
    }
    context.lead =
        context.sessionThread.wait(std::chrono::milliseconds{3}) ? backdropClock.lead() : 0;
}

void GameManager::endFrame() {
    context.view = context.sessionThread.view();
    takeCues();
    if (const std::optional<Rumble> rumble = rumbler.update(context, top() == StateId::play)) {
        window.rumble(*rumble);
    }
    const std::string level = context.view->level ? context.view->level->location : "";
    if (std::exchange(shownLevel, level) != level && top() == StateId::play &&
        !context.launch.isUnattended()) {
        screenWipe.shut(); // as after a door
    }
    tween.see(*context.view->frame, context.view->tick);
    const Frame frame = worldFrame();
    fit = top() == StateId::play ? PageFit::bare(frame) : PageFit::around(frame);
    Overlay overlay{fit, context.view->atlas->font(), art};
    states.back().second->draw(overlay);
    overlay.shift({});
    screenWipe.draw(overlay);
    if (top() == StateId::play) {
        notices.drawAll(overlay, slowPluginNotice(context.sessionThread.slowPlugin()));
    } else if (top() != StateId::failure) {
        notices.drawGravest(overlay);
    }
    window.present(overlay.over(compose(frame, context.view->atlas)));
}

void GameManager::takeCues() {
    const Cues cues = context.sessionThread.takeCues();
    const StateId bottom = states.front().first;
    AudioFrame heard{context.view->music, bottom == StateId::play && top() != StateId::play, {}};
    if (!hasBackdrop()) {
        context.freeze = std::max(context.freeze, Seconds{cues.freezeSeconds});
        heard.sounds = cues.sounds;
    } else if (bottom != StateId::ending) {
        heard.music = {{}, "title"};
    }
    for (std::string& name : std::exchange(context.sounds, {})) {
        heard.sounds.push_back({{{}, std::move(name)}});
    }
    onSound(heard);
}

Frame GameManager::worldFrame() {
    Frame frame = *context.view->frame;
    tween.takeBack(frame, inspector.isOpen() ? 0 : context.lead);
    if (!context.view->level) {
        frame.background = colors::navy;
    }
    if (top() != StateId::play) {
        std::erase_if(frame.draws, [](const DrawCommand& draw) {
            return draw.layer >= layers::hud || draw.text != 0;
        });
    }
    const float calm = 1 - static_cast<float>(context.settings.get().shake) / 100;
    frame.camera.x -= std::round(frame.shake.x * calm);
    frame.camera.y -= std::round(frame.shake.y * calm);
    return typeset(std::move(frame), context.view->atlas->font(), *translationsInUse(),
                   context.controls.prompts());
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
        states.emplace_back(change.state, makeState(change.state, context));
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
