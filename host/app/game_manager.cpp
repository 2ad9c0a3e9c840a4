#include "app/game_manager.hpp"

#include "app/frame_pacer.hpp"
#include "app/screens/screens.hpp"
#include "app/together/screens.hpp"
#include "media/text/lettering.hpp"
#include "os/stop_request.hpp"

#include <graft/canvas.hpp>

#include <cmath>

namespace graft::host {

GameManager::GameManager(Window& screen, const GameServices& gameServices, ScreenContext& shared,
                         Console& messages, const PinnedNotice& pinnedNotice)
    : window(screen), services(gameServices), context(shared), console(messages),
      pinned(pinnedNotice), art(services.folders.assets),
      inspector(screen, messages,
                [&sessionThread = services.sessionThread](SessionThread::Task task) {
                    sessionThread.post(std::move(task));
                    sessionThread.wait(std::chrono::milliseconds{5});
                }),
      applier(screen, services.folders, services.observer) {}

void GameManager::run(StateId first) {
    using Time = std::chrono::steady_clock;
    initialise(first);
    FramePacer pacer{Time::now()};
    catchLogOff();
    while (!context.navigator.wantsToQuit() && !isAskedToStop()) {
        const Seconds dt = pacer.beginFrame(Time::now(), window.refreshRate());
        beginFrame();
        idle(dt);
        endFrame();
        if (!context.navigator.wantsToQuit() &&
            (!context.launch.isUnpaced || top() != StateId::play)) {
            std::this_thread::sleep_until(pacer.nextFrame());
        }
    }
    uninitialise();
}

void GameManager::initialise(StateId first) {
    window.useDevices(services.folders, [&observer = services.observer](const std::string& text) {
        observer.notice(Severity::warning, text);
    });
    context.presentation.show(services.sessionThread.view());
    if (first == StateId::title) {
        context.transitions.goHome();
        screenWipe.shut();
    }
    if (context.launch.makeNetGame) {
        context.online.start(context.launch.makeNetGame, true);
    }
    changeState({StateChange::Kind::replace, first});
}

void GameManager::beginFrame() {
    const bool isIdle = services.sessionThread.wait({});
    context.presentation.show(services.sessionThread.view());
    if (isIdle) {
        checkForFailure();
    }
    applier.apply(context.settings.get(), view(), context.players, menuControls);
    usePrompts(context.controls.prompts());
    if (const std::optional<StateChange> change = context.navigator.takeChange()) {
        changeState(*change);
    }
    while (const std::optional<WindowEvent> event = window.poll()) {
        handleEvent(*event);
    }
    menuInput = {};
    if (!menuInputs.empty() && !context.transitions.isActive()) {
        menuInput = menuInputs.front();
        menuInputs.pop_front();
    }
}

void GameManager::checkForFailure() {
    if (view().failure.empty() || context.transitions.isActive() ||
        states.front().first == StateId::editor) {
        isFailureShown = false;
    } else if (!std::exchange(isFailureShown, true)) {
        if (context.launch.isUnattended()) {
            throw Error{view().failure}; // nobody may be there to answer a menu
        }
        context.navigator.goTo(StateId::failure);
    }
}

void GameManager::handleEvent(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    if (states.front().second->takeEvent(event)) {
        return;
    }
    if (event.kind == Kind::closed) {
        context.navigator.quit();
        if (!event.text.empty()) {
            services.observer.notice(Severity::warning, event.text);
        }
    }
    if (top() == StateId::play && !context.online.isOn() && inspector.handle(event)) {
        return;
    }
    const bool isCaptured = context.controls.isCapturing();
    const bool mayJoin = top() == StateId::play && context.launch.inputSource == nullptr;
    if (const std::optional<std::uint8_t> player = context.players.handle(event, mayJoin);
        player && !context.online.isOn()) {
        services.observer.notice(Severity::info,
                                 tr("player {number} has joined", {{"number", *player + 1}}));
    }
    const std::optional<MenuInput> input =
        menuControls.handle(event, fit.toPage(event.inView), topState().takesText());
    if (input && event.device != WindowEvent::keyboard) {
        awakeFor = std::chrono::minutes{1};
    }
    if (isCaptured && !(input && input->pointer)) {
        menuControls.stopRepeating();
    } else if (input) {
        queue(*input);
    } else if (event.kind == Kind::keyPressed && event.key == "F11") {
        context.settings.change([](Settings& now) { now.isFullScreen = !now.isFullScreen; });
    }
    pauseIfAway(event);
}

void GameManager::pauseIfAway(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    const bool isPlayerInControl =
        context.launch.inputSource == nullptr && !context.launch.isUnattended() && !context.testRun;
    const bool isAway = event.kind == Kind::focusLost && !context.launch.ignoresFocus &&
                        !inspector.isOpen() && !context.online.isOn() &&
                        context.settings.get().pausesOnFocusLoss;
    if (top() == StateId::play && isPlayerInControl &&
        (isAway || event.kind == Kind::padUnplugged)) {
        context.navigator.setPausedForPad(event.kind == Kind::padUnplugged);
        menuInputs = {{.pauses = true}};
    } else if (event.kind == Kind::padPlugged) {
        context.navigator.setPausedForPad(false);
    }
}

void GameManager::queue(const MenuInput& input) {
    // Steering in play must not queue up ahead of a pause.
    if (top() == StateId::play && menuInputs.empty() && !input.pauses) {
        return;
    }
    // A key that was meant for the screen that is closing must not act on the next one.
    if (context.transitions.isActive() && top() != StateId::title) {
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
    context.presentation.setLead(0);
    if (top() != StateId::play) {
        inspector.close();
    }
    if (!context.transitions.isActive()) {
        states.back().second->idle(dt, menuInput);
        runBackdrop(dt);
    }
    if (top() == StateId::play && context.launch.inputSource == nullptr &&
        !context.launch.isUnattended() && !context.launch.ignoresFocus && !context.testRun &&
        !isInTransition() && !context.online.isOn()) {
        browser.offerMissingMods();
    }
    context.online.update(isInTransition() ? std::vector<StateId>{} : activeStates(),
                          context.players.present(), context.navigator, context.launch);
    inspector.update(dt.count(), context.launch.inputSource == nullptr);
    screenWipe.update(dt, context.transitions.isActive());
    if (const std::optional<StateId> next = context.transitions.update(screenWipe.isShut())) {
        context.presentation.endFreeze();
        context.navigator.goTo(*next);
    }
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
    if (!hasBackdrop() || !services.sessionThread.wait({})) {
        return;
    }
    backdropClock.add(dt);
    std::vector<Input> inputs(static_cast<std::size_t>(std::min(backdropClock.take(), 4)));
    std::uint64_t tick = view().tick;
    for (Input& input : inputs) {
        constexpr std::uint64_t hopEvery = 300;
        constexpr std::uint64_t hopAt = 290;
        if (++tick % hopEvery >= hopAt) {
            input.push_back({"jump", 0, tick % hopEvery == hopAt});
        }
    }
    if (!inputs.empty() && view().level) {
        services.sessionThread.post([batch = std::move(inputs)](Session& session) {
            if (session.supervisor.level()) {
                session.advance(batch);
            }
        });
    }
    const bool isDone = services.sessionThread.wait(std::chrono::milliseconds{3});
    context.presentation.setLead(isDone ? backdropClock.lead() : 0);
}

void GameManager::endFrame() {
    context.presentation.show(services.sessionThread.view());
    playAudio();
    const bool isPlaying = top() == StateId::play && context.launch.inputSource == nullptr;
    for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
        const std::optional<Rumble> rumble =
            rumblers.at(player).update(context.presentation, context.players.controlsOf(player),
                                       context.settings.get().rumbles, isPlaying);
        if (rumble && context.players.present().has(player)) {
            window.rumble(*rumble);
        }
    }
    const std::string level = view().level ? view().level->location : "";
    if (std::exchange(shownLevel, level) != level && top() == StateId::play &&
        !context.launch.isUnattended() && !context.testRun) {
        screenWipe.shut(); // as after a door
    }
    draw();
}

void GameManager::draw() {
    if (std::optional<Scene> own = states.back().second->scene()) {
        window.present(std::move(*own));
        return;
    }
    const Frame& frame = *view().frame;
    fit = top() == StateId::play ? PageFit::bare(frame) : PageFit::around(frame);
    Overlay overlay{fit, view().atlas->font(), art};
    states.back().second->draw(overlay);
    overlay.shift({});
    screenWipe.draw(overlay);
    if (top() == StateId::play) {
        notices.drawAll(overlay, slowPluginNotice(services.sessionThread.slowPlugin()));
    } else if (top() != StateId::failure) {
        notices.drawMostSevere(overlay);
    }
    window.present(overlay.over(compose(worldDisplayList(), view().atlas)));
}

void GameManager::playAudio() {
    const Cues cues = services.sessionThread.takeCues();
    const StateId bottom = states.front().first;
    AudioFrame heard{view().music, bottom == StateId::play && top() != StateId::play, {}};
    if (top() == StateId::editor) {
        heard.music = {};
    } else if (!hasBackdrop() && bottom != StateId::lobby) {
        context.presentation.freezeFor(Seconds{cues.freezeSeconds});
        heard.sounds = cues.sounds;
    } else if (bottom != StateId::ending) {
        heard.music = {{}, "title"};
    }
    for (std::string& name : context.presentation.takeSounds()) {
        heard.sounds.push_back({{{}, std::move(name)}});
    }
    onSound(heard);
}

DisplayList GameManager::worldDisplayList() {
    DisplayList list{*view().frame};
    tween.update(view().frame, view().tick);
    tween.interpolate(list, inspector.isOpen() ? 0 : context.presentation.lead());
    if (!view().level) {
        list.background = colors::navy;
    }
    if (top() != StateId::play) {
        std::erase_if(list.draws, [](const DrawCommand* command) {
            return command->layer >= layers::hud || command->text != 0;
        });
    }
    list.dimFlashes(context.settings.get().flashes);
    const float damping = 1 - static_cast<float>(context.settings.get().shake) / 100;
    list.camera.x -= std::round(list.frame.shake.x * damping);
    list.camera.y -= std::round(list.frame.shake.y * damping);
    typeset(list, view().atlas->font(), *translationsInUse(), context.controls.prompts());
    // After the typesetting, so that a friend's name stays as it is.
    racing.draw(list, view(),
                states.front().first == StateId::play && view().players.size() == 1 &&
                    !context.online.isOn(),
                inspector.isOpen() ? 0 : context.presentation.lead());
    return list;
}

void GameManager::uninitialise() {
    while (!states.empty()) {
        leaveTop();
    }
}

std::vector<StateId> GameManager::activeStates() const {
    std::vector<StateId> ids(states.size());
    std::ranges::transform(states, ids.begin(), [](const auto& state) { return state.first; });
    return ids;
}

std::unique_ptr<GameState> GameManager::makeState(StateId id) {
    const auto& [sessionThread, loader, observer, folders, settings, saves, autosaver] = services;
    const PluginSwitches switches{settings, sessionThread};
    switch (id) {
    case StateId::play:
        return makePlayState(context, sessionThread, autosaver, inspector);
    case StateId::title:
        return makeTitleScreen(context, saves);
    case StateId::pause:
        return makePauseScreen(context, sessionThread, autosaver, switches);
    case StateId::finished:
        return makeFinishedScreen(context, sessionThread, autosaver, saves);
    case StateId::levels:
        return makeMapScreen(context, folders, saves);
    case StateId::slots:
        return makeSlotsScreen(context, saves);
    case StateId::deleteSlot:
        return makeDeleteSlotScreen(context, sessionThread);
    case StateId::credits:
        return makeCreditsScreen(context);
    case StateId::options:
        return makeOptionsScreen(context, folders, applier);
    case StateId::controls:
        return makeControlsScreen(context);
    case StateId::assist:
        return makeAssistScreen(context);
    case StateId::mods:
        return makeModsScreen(context, browser, sessionThread);
    case StateId::browse:
    case StateId::listing:
    case StateId::modFilter:
    case StateId::modSearch:
    case StateId::catalogs:
    case StateId::addCatalog:
    case StateId::modChange:
        return makeCatalogScreen(id, context, browser);
    case StateId::modAbout:
        return makeModAboutScreen(context, folders);
    case StateId::modSettings:
        return makeModSettingsScreen(context, switches);
    case StateId::trust:
        return makeTrustScreen(context);
    case StateId::continueNotice:
        return makeContinueNoticeScreen(context);
    case StateId::levelError:
        return makeLevelErrorScreen(context, observer);
    case StateId::ending:
        return makeEndingScreen(context, saves);
    case StateId::editor:
        return makeEditor();
    case StateId::together:
        return makeTogetherScreen(context);
    case StateId::lobby:
        return makeLobbyScreen(context, window, saves, states.empty() ? id : states.front().first);
    case StateId::invitation:
        return makeInvitationScreen(context, window);
    case StateId::relay:
        return makeRelayScreen(context, window);
    case StateId::failure:
        break;
    }
    return makeFailureScreen(context, observer, switches);
}

void GameManager::changeState(StateChange change) {
    menuControls.stopRepeating();
    if (!states.empty() && top() == StateId::editor) {
        window.showAround(std::nullopt);
    }
    if (change.kind == StateChange::Kind::replace) {
        uninitialise();
    }
    if (change.kind != StateChange::Kind::close) {
        states.emplace_back(change.state, makeState(change.state));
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
