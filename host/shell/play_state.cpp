#include "shell/play_state.hpp"

#include "shell/menu.hpp"

namespace graft::host {

void PlayState::enter() {
    stage.controls.dropPresses(); // the key that chose Play is no jump
}

void PlayState::idle(Seconds dt) {
    // Long enough for any sound world, and short enough to keep the window smooth without one.
    constexpr std::chrono::milliseconds patience{10};
    if (isPressed(stage.menuInput, "pause")) {
        isRewindingNow = false;
        stage.goTo(StateId::pause);
        return;
    }
    clock.add(dt);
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
    if (stage.errand.tickLimit) {
        ticks = std::min(ticks, *stage.errand.tickLimit - stage.engine.view()->updates);
    }
    if (ticks > 0) {
        lastBatch = ticks;
        busyFor = {};
        runTicks(ticks);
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
        stage.goTo(StateId::title);
    } else if (errand.tickLimit) {
        stage.wantsToQuit = view.updates >= *errand.tickLimit;
    } else if (errand.pilot != nullptr) {
        return true;
    } else if (errand.quitsAtPilotsEnd) {
        stage.wantsToQuit = true;
    } else if (!view.lostEssential.empty()) {
        stage.goTo(StateId::pause);
    } else if (view.isFinished) {
        stage.goTo(StateId::levelFinished);
    }
    return !stage.next && !stage.wantsToQuit;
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
        std::erase_if(inputs.emplace_back(stage.controls.take()), [](const Action& action) {
            return action.name == "pause" || action.name == "confirm";
        });
    }
    isRewindingNow = isRewinding(inputs.back());
    stage.engine.post([inputs, stopsAtFinish = !stage.errand.tickLimit](Session& session) {
        if (session.world.level()) {
            session.advance(inputs, stopsAtFinish);
        }
    });
}

void PlayState::draw(Overlay& overlay) const {
    if (isRewindingNow) {
        overlay.fill(overlay.view(), 0x3050a040);
        overlay.heading(7, "<< Rewind", colors::paper, 1);
    }
}

} // namespace graft::host
