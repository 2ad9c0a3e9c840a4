#include "shell/play_state.hpp"

#include "inspector/inspector.hpp"
#include "render/phrasebook.hpp"
#include "shell/level_list.hpp"
#include "shell/menu.hpp"
#include "shell/widgets.hpp"

namespace graft::host {

void PlayState::enter() {
    stage.controls.dropPresses(); // the key that chose Play is no jump
    clock = {};
}

void PlayState::idle(Seconds dt) {
    // Long enough for any sound world, and short enough to keep the window smooth without one.
    constexpr std::chrono::milliseconds patience{10};
    if (stage.menuInput.pauses) {
        isRewindingNow = false;
        stage.playSound(sounds::choose);
        stage.open(StateId::pause);
        return;
    }
    if (stage.errand.isUnpaced) {
        runUnpaced();
        return;
    }
    // A freeze takes time from the clock, and so no tick; presses wait for the next one.
    const Seconds frozen = std::min(stage.freeze, dt);
    stage.freeze -= frozen;
    // A slower game runs the same ticks less often, so its physics are the same.
    const int speed = stage.errand.pilot != nullptr ? 100 : stage.settings.get().speed;
    clock.add((dt - frozen) * speed / 100);
    if (stage.freeze.count() > 0) {
        return;
    }
    // While the world is busy, time and key presses are kept for it.
    if (!stage.engine.wait({})) {
        busyFor += dt;
        return;
    }
    if (!checkWorld(*stage.engine.view())) {
        isRewindingNow = false;
        return;
    }
    auto ticks = std::min(static_cast<std::uint64_t>(clock.take()), affordableTicks());
    ticks = stage.inspector->allow(ticks);
    if (ticks == 0 && stage.inspector->holdsTime()) {
        stage.controls.dropTaps(); // or a stray R would restart the level when time goes on
    }
    if (stage.errand.tickLimit) {
        ticks = std::min(ticks, *stage.errand.tickLimit - stage.engine.view()->updates);
    }
    if (ticks > 0) {
        lastBatch = ticks;
        busyFor = {};
        runTicks(ticks);
        stage.engine.wait(patience);
    }
    stage.lead = stage.engine.wait({}) ? clock.lead() : 0;
}

void PlayState::runUnpaced() {
    constexpr std::chrono::milliseconds patience{250};
    stage.freeze = {};
    if (stage.engine.wait(patience) && checkWorld(*stage.engine.view()) &&
        stage.inspector->allow(1) > 0) {
        runTicks(1);
        stage.engine.wait(patience);
    }
}

std::uint64_t PlayState::affordableTicks() const {
    constexpr Seconds longestBatch{0.1};
    const Seconds perTick = std::max(busyFor / static_cast<double>(lastBatch), Seconds{0.001});
    return std::max(static_cast<std::uint64_t>(longestBatch / perTick), std::uint64_t{1});
}

bool PlayState::checkWorld(const EngineView& view) {
    Errand& errand = stage.errand;
    if (*hasPilotEnded) {
        errand.pilot = nullptr;
    }
    if (!view.level) {
        stage.goHome();
    } else if (errand.tickLimit) {
        stage.wantsToQuit = stage.wantsToQuit || view.updates >= *errand.tickLimit;
    } else if (errand.pilot != nullptr) {
        return true;
    } else if (errand.quitsAtPilotsEnd) {
        stage.wantsToQuit = true;
    } else if (!view.lostEssential.empty()) {
        stage.open(StateId::pause);
    } else if (view.isFinished) {
        stage.goTo(view.level->location == endingLevel ? StateId::ending : StateId::finished);
    }
    return !stage.change && !stage.journey && !stage.wantsToQuit;
}

Input PlayState::takeInput() {
    const Settings& settings = stage.settings.get();
    Input input = stage.controls.take();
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
    if (Pilot* pilot = stage.errand.pilot) {
        stage.controls.dropPresses();
        stage.engine.post([pilot, count, stopsAtEnd = !stage.errand.tickLimit,
                           hasEnded = hasPilotEnded](Session& session) {
            pilot->fly(session, count, stopsAtEnd);
            *hasEnded = stopsAtEnd && pilot->isAtEnd(session);
        });
        return;
    }
    std::vector<Input> inputs;
    while (inputs.size() < count) {
        inputs.push_back(takeInput());
    }
    isRewindingNow = isRewinding(inputs.back());
    stage.engine.post([&career = stage.career, inputs, isSlowed = stage.settings.get().speed < 100,
                       stopsAtFinish = !stage.errand.tickLimit](Session& session) {
        if (session.world.level()) {
            career.advance(session, inputs, isSlowed, stopsAtFinish);
        }
    });
}

void PlayState::draw(Overlay& overlay) const {
    if (stage.arrival.playground) {
        for (const Exhibit& exhibit : *stage.arrival.playground) {
            overlay.outlinedText(exhibit.at - Vec2{stage.view->frame.camera}, exhibit.type,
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
