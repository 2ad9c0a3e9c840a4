#include "app/play_state.hpp"

#include "app/inspector/inspector.hpp"
#include "app/progress/level_list.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "media/text/translations.hpp"

namespace graft::host {

void PlayState::enter() {
    context.controls.dropPresses(); // the key that chose Play is no jump
    clock = {};
}

void PlayState::idle(Seconds dt) {
    // Long enough for any sound world, and short enough to keep the window smooth without one.
    constexpr std::chrono::milliseconds patience{10};
    if (context.menuInput.pauses) {
        isRewindingNow = false;
        context.playSound(sounds::choose);
        context.open(StateId::pause);
        return;
    }
    if (context.launch.isUnpaced) {
        runUnpaced();
        return;
    }
    // A freeze takes time from the clock, and so no tick; presses wait for the next one.
    const Seconds frozen = std::min(context.freeze, dt);
    context.freeze -= frozen;
    // A slower game runs the same ticks less often, so its physics are the same.
    const int speed = context.launch.inputSource != nullptr ? 100 : context.settings.get().speed;
    clock.add((dt - frozen) * speed / 100);
    if (context.freeze.count() > 0) {
        return;
    }
    // While the world is busy, time and key presses are kept for it.
    if (!context.sessionThread.wait({})) {
        busyFor += dt;
        return;
    }
    if (!checkWorld(*context.sessionThread.view())) {
        isRewindingNow = false;
        return;
    }
    auto ticks = std::min(static_cast<std::uint64_t>(clock.take()), affordableTicks());
    ticks = context.inspector->allow(ticks);
    if (ticks == 0 && context.inspector->holdsTime()) {
        context.controls.dropTaps(); // or a stray R would restart the level when time goes on
    }
    if (context.launch.tickLimit) {
        ticks = std::min(ticks, *context.launch.tickLimit - context.sessionThread.view()->updates);
    }
    if (ticks > 0) {
        lastBatch = ticks;
        busyFor = {};
        runTicks(ticks);
        context.sessionThread.wait(patience);
    }
    context.lead = context.sessionThread.wait({}) ? clock.lead() : 0;
}

void PlayState::runUnpaced() {
    constexpr std::chrono::milliseconds patience{250};
    context.freeze = {};
    if (context.sessionThread.wait(patience) && checkWorld(*context.sessionThread.view()) &&
        context.inspector->allow(1) > 0) {
        runTicks(1);
        context.sessionThread.wait(patience);
    }
}

std::uint64_t PlayState::affordableTicks() const {
    constexpr Seconds longestBatch{0.1};
    const Seconds perTick = std::max(busyFor / static_cast<double>(lastBatch), Seconds{0.001});
    return std::max(static_cast<std::uint64_t>(longestBatch / perTick), std::uint64_t{1});
}

bool PlayState::checkWorld(const SessionView& view) {
    LaunchOptions& launch = context.launch;
    if (*hasInputSourceEnded) {
        launch.inputSource = nullptr;
    }
    if (!view.level) {
        context.goHome();
    } else if (launch.tickLimit) {
        context.wantsToQuit = context.wantsToQuit || view.updates >= *launch.tickLimit;
    } else if (launch.inputSource != nullptr) {
        return true;
    } else if (launch.quitsWithInputSource) {
        context.wantsToQuit = true;
    } else if (!view.lostEssential.empty()) {
        context.open(StateId::pause);
    } else if (view.isFinished) {
        context.goTo(view.level->location == endingLevel ? StateId::ending : StateId::finished);
    }
    return !context.change && !context.transition && !context.wantsToQuit;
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
        context.sessionThread.post([inputSource, count, stopsAtEnd = !context.launch.tickLimit,
                                    hasEnded = hasInputSourceEnded](Session& session) {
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
    context.sessionThread.post([&autosaver = context.autosaver, inputs,
                                isSlowed = context.settings.get().speed < 100,
                                stopsAtFinish = !context.launch.tickLimit](Session& session) {
        if (session.supervisor.level()) {
            autosaver.advance(session, inputs, isSlowed, stopsAtFinish);
        }
    });
}

void PlayState::draw(Overlay& overlay) const {
    if (context.transitionResult.playground) {
        for (const TypeLabel& label : *context.transitionResult.playground) {
            overlay.outlinedText(label.at - Vec2{context.view->frame->camera}, label.type,
                                 colors::cream, Align::center);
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
