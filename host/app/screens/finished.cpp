// How a level went, and where to go next.
#include "app/racing/splits_panel.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/tallies.hpp"
#include "base/text.hpp"
#include "levels/level_owner.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace graft::host {
namespace {

void drawFallingLeaves(Overlay& overlay, Seconds age) {
    constexpr std::array tints{colors::gold, colors::grass, colors::peach, colors::white,
                               colors::shoot};
    const Rect screen = overlay.screen();
    for (std::size_t i = 0; i < 48; ++i) {
        // Multiples of irrational numbers spread evenly, and in no pattern.
        const auto spread = [&](double step) {
            return std::fmod(static_cast<double>(i) * step, 1);
        };
        const double fallen = age.count() * (0.2 + spread(0.414) * 0.2) - spread(0.732) * 0.8;
        const Seconds phase = age + Seconds{spread(0.236) * 2};
        const Vec2 at{screen.x + screen.w * static_cast<float>(spread(0.618)) + sway(phase, 2, 6),
                      screen.y + screen.h * static_cast<float>(std::fmod(fallen, 1))};
        if (fallen > 0) {
            overlay.fill({std::floor(at.x), std::floor(at.y), 2 + sway(phase, 0.6, 1), 2},
                         tints.at(i % tints.size()));
        }
    }
}

class FinishedScreen final : public Screen {
public:
    FinishedScreen(ScreenContext& shared, SessionThread& sessionThread, Autosaver& saver,
                   const SaveStore& store)
        : Screen(shared), autosaver(saver), saves(store), level(view().level),
          ticks(view().levelTime) {
        if (level) {
            const WorldList worlds = listWorlds();
            medals = medalTimesOf(worlds.find(level->location), level->location);
            if (level->level.next.empty()) {
                listedNext = worlds.levelAfter(*level, *saves.get());
            }
        }
        sessionThread.post([&saver](Session& session) { saver.saveNow(session); });
    }

    void draw(Overlay& overlay) const override {
        overlay.fill(overlay.screen(), colors::faded(colors::midnight, 0x60));
        drawFallingLeaves(overlay, age);
        drawHints(overlay, tr("Choose"));
        dropIn(overlay);
        overlay.bigText({menuPage.w / 2, 9 + sway(age, 2, 1.4F)}, tr("Level finished!"));
        drawLeafyPanel(overlay, panel);
        drawRibbon(overlay, {panel.center().x, panel.y - 7},
                   level ? tr(printable(level->level.name, 200)) : "");
        drawResults(overlay);
        overlay.fill({panel.x + 9, panel.y + resultsHeight(), panel.w - 18, 1}, colors::navy);
        menu.draw(overlay);
        if (const std::optional<WorldRun> run = worldRun()) {
            drawSplitsPanel(overlay, {panel.right() + 4, panel.y}, *run);
        }
    }

private:
    [[nodiscard]] bool ignoresKeysAtFirst() const override { return true; }
    [[nodiscard]] bool canGoBack() const override { return false; }

    [[nodiscard]] std::vector<MenuRow> waysOn() {
        if (context.online.isGuest()) {
            return {{Icon::clock, tr("The host chooses what is next"), [] {}},
                    context.launch.isRecorded ? quitRow() : leaveGameRow()};
        }
        std::vector<MenuRow> rows;
        if (level && !(level->level.next.empty() && listedNext.empty())) {
            rows.push_back({Icon::play, tr("Next level"),
                            [this] { context.transitions.playNext(level, listedNext); }});
        }
        rows.push_back({Icon::restart, tr("Play again"),
                        [this] { context.transitions.restartLevel(view().level); }});
        if (context.launch.isRecorded) {
            rows.push_back(quitRow());
        } else {
            rows.push_back({Icon::levels, tr("World map"), [this] { showLevels(); }});
            rows.push_back(titleRow());
        }
        return rows;
    }

    void layOut() override {
        std::vector<MenuRow> rows = waysOn();
        const float height = Menu::heightOf(rows.size());
        panel = {worldRun() ? 56 - (splitsPanelWidth + 4) / 2 : 56, 38, 208,
                 resultsHeight() + height + 11};
        menu.set(std::move(rows),
                 {panel.x + 9, panel.y + resultsHeight() + 4, panel.w - 18, height});
    }

    /// The one that this finish is a part of, if any.
    [[nodiscard]] std::optional<WorldRun> worldRun() const {
        const std::optional<WorldRun> run = saves.get()->splits.run;
        return run && level && autosaver.lastFinish().attemptKind != AttemptKind::together &&
                       run->levels[run->times.size() - 1] == originalOf(level->location)
                   ? run
                   : std::nullopt;
    }

    [[nodiscard]] float resultsHeight() const { return medals.front() > 0 ? 58 : 43; }

    // On the level that follows, or else on this one.
    void showLevels() {
        const bool hasNext = saves.get()->continuePoint.has_value();
        context.transitions.showLevels(hasNext || !level ? "" : level->location);
    }

    void handle(const MenuInput& input) override {
        if (view().isFinished) {
            Screen::handle(input);
        } else {
            context.navigator.goTo(StateId::play); // the level was edited, or the host has gone on
        }
    }

    void drawResults(Overlay& overlay) const {
        if (!level) {
            return;
        }
        const std::shared_ptr<const SaveData> save = saves.get();
        const Vec2 left{panel.x + 14, panel.y + 17};
        const Vec2 right{panel.x + panel.w - 14, left.y};
        const auto counted = static_cast<double>(ticks) * std::min(age.count() / 0.5, 1.0);
        drawCaption(overlay, left, Icon::clock, timeText(static_cast<std::uint64_t>(counted)),
                    colors::white);
        const Finish finish = autosaver.lastFinish();
        const auto record = save->finished.find(level->location);
        const bool isKept =
            record != save->finished.end() && !context.transitions.result().playground;
        std::vector<Tally> haul;
        if (isKept) {
            haul = {{Icon::coin, std::to_string(finish.coins)},
                    {Icon::death, std::to_string(finish.deaths)}};
        }
        if (const std::uint32_t gems = level->level.gems; gems > 0) {
            const std::uint32_t found = gemsFound(level->level, save->progress);
            haul.push_back(
                {found > 0 ? Icon::gem : Icon::noGem, fmt::format("{} / {}", found, gems)});
        }
        drawTallies(overlay, right, haul, Align::right);
        if (!isKept) {
            return;
        }
        drawMedals(overlay, finish);
        const Vec2 below = left + Vec2{0, 14};
        if (finish.attemptKind == AttemptKind::untimed) {
            drawCaption(overlay, below, Icon::asleep, tr("Not timed from the start"),
                        colors::pebble);
        } else if (finish.attemptKind == AttemptKind::together) {
            drawCaption(overlay, below, Icon::pad,
                        finish.isRecord ? tr("Best time together!") : tr("Played together"),
                        colors::shoot);
        } else if (finish.attemptKind == AttemptKind::modded) {
            drawCaption(overlay, below, Icon::mods,
                        finish.isRecord ? tr("Best time with mods!") : tr("With mods"),
                        colors::haze);
        } else if (finish.attemptKind == AttemptKind::assisted) {
            drawCaption(overlay, below, Icon::heart,
                        finish.isRecord ? tr("Best time with assists!") : tr("With assists"),
                        colors::peach);
        } else if (finish.isRecord) {
            drawCaption(overlay, below, Icon::star, tr("Best time!"),
                        sway(age, 0.6, 1) > 0 ? colors::cream : colors::gold);
        } else {
            drawCaption(overlay, below, Icon::star,
                        tr("Best: {time}", {{"time", timeText(record->second.best.value_or(0))}}),
                        colors::pebble);
        }
    }

    void drawMedals(Overlay& overlay, const Finish& finish) const {
        const std::optional<std::size_t> won =
            finish.attemptKind == AttemptKind::unaided ? medalFor(medals, ticks) : std::nullopt;
        drawTallies(overlay, {panel.center().x, panel.y + 46}, medalTimeTallies(medals, won),
                    Align::center);
        if (won) {
            constexpr std::array names{phrase("Gold medal"), phrase("Silver medal"),
                                       phrase("Bronze medal")};
            drawCaption(overlay, {panel.right() - 14, panel.y + 31}, medalIcon(won),
                        tr(names.at(*won)), colors::cream, Align::right);
        }
    }

    const Autosaver& autosaver;
    const SaveStore& saves;
    LevelPtr level;
    std::uint64_t ticks;
    std::string listedNext; ///< what follows in its world, for a level that has no `next`
    MedalTimes medals{};
    Rect panel;
};

} // namespace

std::unique_ptr<GameState> makeFinishedScreen(ScreenContext& context, SessionThread& sessionThread,
                                              Autosaver& autosaver, const SaveStore& saves) {
    return std::make_unique<FinishedScreen>(context, sessionThread, autosaver, saves);
}

} // namespace graft::host
