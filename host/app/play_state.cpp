#include "app/play_state.hpp"

#include "app/progress/level_list.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "media/text/translations.hpp"

namespace graft::host {

void PlayState::enter() {
    context.controls.dropPresses(); // the key that chose Play is no jump
    clock = {};
}

void PlayState::idle(Seconds dt, const MenuInput& input) {
    // Long enough for a healthy world, and short enough that a stuck one leaves the window smooth.
    constexpr std::chrono::milliseconds timeout{10};
    if (input.pauses) {
        isRewindingNow = false;
        context.presentation.playSound(sounds::choose);
        context.navigator.open(StateId::pause);
        return;
    }
    if (context.launch.isUnpaced) {
        runUnpaced();
        return;
    }
    // A freeze stops the clock, so it skips no tick, and key presses wait for the next one.
    const Seconds unfrozen = context.presentation.advanceFreeze(dt);
    // A slower game runs the same ticks less often, so its physics are the same.
    const int speed = context.launch.inputSource != nullptr ? 100 : context.settings.get().speed;
    clock.add(unfrozen * speed / 100);
    if (context.presentation.freeze().count() > 0) {
        return;
    }
    // While the world is busy, time and key presses are kept for it.
    if (!sessionThread.wait({})) {
        busyFor += dt;
        return;
    }
    if (!checkWorld(*sessionThread.view())) {
        isRewindingNow = false;
        return;
    }
    auto ticks = std::min(static_cast<std::uint64_t>(clock.take()), affordableTicks());
    ticks = inspector.allow(ticks);
    if (ticks == 0 && inspector.holdsTime()) {
        context.controls.dropTaps(); // or a stray R would restart the level when time goes on
    }
    if (context.launch.tickLimit) {
        ticks = std::min(ticks, *context.launch.tickLimit - sessionThread.view()->updates);
    }
    if (ticks > 0) {
        lastBatch = ticks;
        busyFor = {};
        runTicks(ticks);
        sessionThread.wait(timeout);
    }
    context.presentation.setLead(sessionThread.wait({}) ? clock.lead() : 0);
}

void PlayState::runUnpaced() {
    constexpr std::chrono::milliseconds timeout{250};
    context.presentation.endFreeze();
    if (sessionThread.wait(timeout) && checkWorld(*sessionThread.view()) &&
        inspector.allow(1) > 0) {
        runTicks(1);
        sessionThread.wait(timeout);
    }
}

std::uint64_t PlayState::affordableTicks() const {
    constexpr Seconds longestBatch{0.1};
    const Seconds perTick = std::max(busyFor / static_cast<double>(lastBatch), Seconds{0.001});
    return std::max(static_cast<std::uint64_t>(longestBatch / perTick), std::uint64_t{1});
}

bool PlayState::checkWorld(const SessionView& latest) {
    LaunchOptions& launch = context.launch;
    if (*isPlaybackOver) {
        launch.inputSource = nullptr;
    }
    if (!latest.level) {
        context.transitions.goHome();
    } else if (launch.tickLimit) {
        if (latest.updates >= *launch.tickLimit) {
            context.navigator.quit();
        }
    } else if (launch.inputSource != nullptr) {
        return true;
    } else if (launch.quitsWithInputSource) {
        context.navigator.quit();
    } else if (!latest.lostEssential.empty()) {
        context.navigator.open(StateId::pause);
    } else if (latest.isFinished) {
        context.navigator.goTo(latest.level->location == endingLevel ? StateId::ending
                                                                     : StateId::finished);
    }
    return !context.navigator.hasChange() && !context.transitions.isActive() &&
           !context.navigator.wantsToQuit();
}

Input PlayState::takeInput() {
    const Settings& settings = context.settings.get();
    Input input = context.controls.take();
    std::erase_if(input, [&](const Action& action) {
        return action.name == "pause" || action.name == "confirm" ||
               action.name == GRAFT_INVINCIBLE_ACTION ||
               (action.name == rewindAction && !settings.mayRewind);
    });
    if (settings.isInvincible) {
        input.push_back({GRAFT_INVINCIBLE_ACTION});
        std::ranges::sort(input, {}, &Action::name);
    }
    return input;
}

void PlayState::runTicks(std::uint64_t count) {
    if (InputSource* inputSource = context.launch.inputSource) {
        context.controls.dropPresses();
        sessionThread.post([inputSource, count, stopsAtEnd = !context.launch.tickLimit,
                            hasEnded = isPlaybackOver](Session& session) {
            inputSource->play(session, count, stopsAtEnd);
            *hasEnded = stopsAtEnd && inputSource->isAtEnd(session);
        });
        return;
    }
    std::vector<Input> inputs;
    while (inputs.size() < count) {
        inputs.push_back(takeInput());
    }
    isRewindingNow = isRewinding(inputs.back());
    sessionThread.post([&saver = autosaver, batch = std::move(inputs),
                        isSlowed = context.settings.get().speed < 100,
                        stopsAtFinish = !context.launch.tickLimit](Session& session) {
        if (session.supervisor.level()) {
            saver.advance(session, batch, isSlowed, stopsAtFinish);
        }
    });
}

void PlayState::draw(Overlay& overlay) const {
    if (context.transitions.result().playground) {
        for (const TypeLabel& label : *context.transitions.result().playground) {
            overlay.outlinedText(label.at - Vec2{view().frame->camera}, label.type, colors::cream,
                                 Align::center);
        }
    }
    if (isRewindingNow) {
        const Rect screen = overlay.screen();
        overlay.fill(screen, colors::faded(colors::cobalt, 0x48));
        drawCaption(overlay, {screen.w / 2, 8}, Icon::rewind, tr("Rewind"), colors::white,
                    Align::center);
    }
}

} // namespace graft::host
