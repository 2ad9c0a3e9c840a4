// The state in which the world runs.
#include "app/inspector/inspector.hpp"
#include "app/play_input.hpp"
#include "app/screens/screens.hpp"
#include "app/ui/dialog_box.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/title_card.hpp"
#include "app/ui/widgets.hpp"
#include "media/text/translations.hpp"

#include <atomic>
#include <cmath>
#include <memory>

namespace graft::host {
namespace {

class PlayState final : public GameState {
public:
    PlayState(ScreenContext& shared, SessionThread& thread, Autosaver& saver, Inspector& panels)
        : GameState(shared), sessionThread(thread), autosaver(saver), inspector(panels) {}

    void enter() override {
        context.players.dropPresses(); // the key that chose Play is no jump
        clock = {};
    }

    void idle(Seconds dt, const MenuInput& input) override {
        // Long enough for a healthy world, and short enough that a stuck one leaves the window
        // smooth.
        constexpr std::chrono::milliseconds timeout{10};
        if (context.testRun &&
            (input.pauses || context.testRun->isOver || !view().failure.empty())) {
            context.navigator.close();
            return;
        }
        if (input.pauses) {
            isRewindingNow = false;
            context.presentation.playSound(sounds::choose);
            context.navigator.open(StateId::pause);
            return;
        }
        updateTitleCard(dt);
        if (context.launch.isUnpaced) {
            runUnpaced();
            return;
        }
        // A freeze stops the clock, so it skips no tick, and key presses wait for the next one.
        const Seconds unfrozen = context.presentation.advanceFreeze(dt);
        clock.add(unfrozen * speed());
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
        if (context.launch.tickLimit && !isOnline()) {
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

    void draw(Overlay& overlay) const override {
        if (context.transitions.result().playground) {
            for (const TypeLabel& label : *context.transitions.result().playground) {
                overlay.outlinedText((label.at - view().frame->camera) * view().frame->zoom,
                                     label.type, colors::cream, Align::center);
            }
        }
        if (context.testRun) {
            overlay.outlinedText(
                {4, overlay.screen().h - 11},
                tr("{key}: back to the editor", {{"key", context.controls.prompt("pause")}}),
                colors::cream);
        } else {
            titleCard.draw(overlay);
        }
        if (isOnline() && context.online.status().hasStalledFor(std::chrono::milliseconds{500})) {
            drawCaption(overlay, {overlay.screen().w / 2, 24}, Icon::clock,
                        tr("Waiting for the others"), colors::white, Align::center);
        }
        if (const int held = keys.restartHeldFor();
            held > PlayInput::restartTicks / 4 && held < PlayInput::restartTicks) {
            drawRestartGauge(overlay);
        }
        if (const std::optional<DialogView>& dialog = view().frame->dialog) {
            drawDialog(overlay, *dialog, context.controls.prompts());
        }
        if (isRewindingNow) {
            const Rect screen = overlay.screen();
            overlay.fill(screen, colors::faded(colors::cobalt, 0x48));
            drawCaption(overlay, {screen.w / 2, 8}, Icon::rewind, tr("Rewind"), colors::white,
                        Align::center);
        }
    }

private:
    [[nodiscard]] bool isOnline() const { return context.online.isOn() && !context.testRun; }

    // A slower game runs the same ticks less often, so its physics are the same.
    [[nodiscard]] double speed() const {
        if (isOnline()) {
            return context.online.status().speed;
        }
        return context.launch.inputSource != nullptr ? 1 : context.settings.get().speed / 100.0;
    }

    void updateTitleCard(Seconds dt) {
        const LevelPtr& level = view().level;
        if (level && !context.testRun &&
            std::exchange(cardLevel, level->location) != level->location) {
            const WorldList worlds = listWorlds();
            const ListedLevel* listed = worlds.find(level->location);
            const bool isPlayed =
                context.launch.inputSource == nullptr && !context.launch.isUnattended();
            titleCard =
                listed != nullptr && isPlayed
                    ? TitleCard{tr(worlds.worlds()[listed->world].title), tr(level->level.name)}
                    : TitleCard{};
        }
        titleCard.update(dt);
    }

    void drawRestartGauge(Overlay& overlay) const {
        const Rect gauge{std::floor(overlay.screen().w / 2) - 30, 34, 60, 5};
        overlay.outlinedText({gauge.center().x, gauge.y - 11}, tr("Hold to restart the level"),
                             colors::white, Align::center);
        overlay.fillRounded(gauge, colors::outline);
        const float part = static_cast<float>(keys.restartHeldFor()) / PlayInput::restartTicks;
        overlay.fill({gauge.x + 1, gauge.y + 1, std::floor((gauge.w - 2) * part), 3}, colors::gold);
    }

    /// False if play cannot go on in this frame.
    bool checkWorld(const SessionView& latest) {
        if (context.testRun) {
            return latest.level && !context.testRun->isOver;
        }
        LaunchOptions& launch = context.launch;
        if (isOnline() && (launch.tickLimit || context.online.isGuest())) {
            return checkGuestsWorld(latest);
        }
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
            leaveFinished(latest.level);
        }
        return !context.navigator.hasChange() && !context.transitions.isActive() &&
               !context.navigator.wantsToQuit();
    }

    // The host decides what comes next, and the end of the game comes from there too.
    bool checkGuestsWorld(const SessionView& latest) {
        if (latest.level && latest.isFinished && !context.launch.tickLimit) {
            context.navigator.goTo(StateId::finished);
        }
        return latest.level && !context.navigator.hasChange();
    }

    void leaveFinished(const LevelPtr& level) {
        const WorldList worlds = listWorlds();
        const ListedLevel* listed = worlds.find(level->location);
        if (listed != nullptr && listed->isEnding) {
            context.navigator.goTo(StateId::ending);
        } else if (listed == nullptr || listed->isTimed || context.launch.isRecorded) {
            context.navigator.goTo(StateId::finished);
        } else if (!level->level.next.empty()) {
            context.transitions.playNext(level, {});
        } else if (const std::string next = worlds.levelAfter(*level, *autosaver.save());
                   !next.empty()) {
            context.transitions.playNext(level, next);
        } else {
            context.transitions.showLevels(level->location);
        }
    }

    /// The most ticks that the world can be given without the picture freezing.
    [[nodiscard]] std::uint64_t affordableTicks() const {
        constexpr Seconds longestBatch{0.1};
        const Seconds perTick = std::max(busyFor / static_cast<double>(lastBatch), Seconds{0.001});
        return std::max(static_cast<std::uint64_t>(longestBatch / perTick), std::uint64_t{1});
    }

    void runUnpaced() {
        constexpr std::chrono::milliseconds timeout{250};
        context.presentation.endFreeze();
        if (sessionThread.wait(timeout) && checkWorld(*sessionThread.view()) &&
            inspector.allow(1) > 0) {
            runTicks(1);
            sessionThread.wait(timeout);
        }
    }

    void runTicks(std::uint64_t count) {
        if (InputSource* inputSource = context.launch.inputSource) {
            context.players.dropPresses();
            sessionThread.post([inputSource, count, stopsAtEnd = !context.launch.tickLimit,
                                hasEnded = isPlaybackOver](Session& session) {
                inputSource->play(session, count, stopsAtEnd);
                *hasEnded = stopsAtEnd && inputSource->isAtEnd(session);
            });
            return;
        }
        std::vector<Input> inputs;
        while (inputs.size() < count) {
            inputs.push_back(keys.take(context, isOnline()));
        }
        isRewindingNow = isRewinding(inputs.back());
        if (isOnline()) {
            context.online.play(std::move(inputs), context.players.present());
            return;
        }
        if (context.testRun) {
            sessionThread.post([run = context.testRun, batch = std::move(inputs)](
                                   Session& session) { run->advance(session, batch); });
            return;
        }
        sessionThread.post([&saver = autosaver, batch = std::move(inputs),
                            isSlowed = context.settings.get().speed < 100,
                            stopsAtFinish = !context.launch.tickLimit](Session& session) {
            if (session.supervisor.level()) {
                saver.advance(session, batch, isSlowed, stopsAtFinish);
            }
        });
    }

    SessionThread& sessionThread;
    Autosaver& autosaver;
    Inspector& inspector;
    FixedStep clock;
    std::uint64_t lastBatch = 1; ///< ticks
    Seconds busyFor{};           ///< with that batch
    bool isRewindingNow = false;
    PlayInput keys;
    TitleCard titleCard;
    std::string cardLevel;
    /// Set on the session's thread when the script or recording has run out.
    std::shared_ptr<std::atomic<bool>> isPlaybackOver = std::make_shared<std::atomic<bool>>();
};

} // namespace

std::unique_ptr<GameState> makePlayState(ScreenContext& context, SessionThread& sessionThread,
                                         Autosaver& autosaver, Inspector& inspector) {
    return std::make_unique<PlayState>(context, sessionThread, autosaver, inspector);
}

} // namespace graft::host
