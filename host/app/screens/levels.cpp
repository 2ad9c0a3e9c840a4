// The levels as fruit on a vine, a world at a time, over the one that is selected.
#include "app/screens/screen.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

constexpr Rect vinePanel{30, 12, 260, 62};
constexpr Rect previousGroup{40, 0, 120, 24};
constexpr Rect nextGroup{160, 0, 120, 24};
constexpr float fruitSide = 21;

struct Fruit {
    const ListedLevel* listed = nullptr; ///< null if there are no levels at all
    bool isOpen = false;
    bool isFinished = false;
    // Filled in when its page is first shown, since reading every mod's levels would be slow.
    LevelPtr file{};    ///< null if it cannot be read
    std::string name{}; ///< or for one that is shut, what opens it
};

/// A world, or part of one that has many levels.
struct LevelGroup {
    static constexpr std::size_t mostLevels = 6;

    std::string title;
    std::vector<Fruit> levels{};
    bool isRead = false;
};

class LevelsScreen final : public Screen {
public:
    LevelsScreen(ScreenContext& shared, const SaveStore& saves)
        : Screen(shared), save(saves.get()), worlds(listWorlds()) {
        makeGroups(context.transitions.shownLevel());
    }

    void draw(Overlay& overlay) const override {
        // A new backdrop comes up out of the dark, and a locked level's stays there.
        const double fresh = std::max(1 - (age - selectedAt).count() / 0.25, 0.0);
        overlay.fill(overlay.screen(),
                     colors::faded(colors::midnight, static_cast<std::uint8_t>(
                                                         current().isOpen ? fresh * 200 : 200)));
        drawHints(overlay, current().isOpen ? tr("Play") : "");
        dropIn(overlay);
        drawLeafyPanel(overlay, vinePanel);
        drawHeading(overlay);
        drawVine(overlay);
        for (std::size_t i = 0; i < groups[group].levels.size(); ++i) {
            drawFruit(overlay, i);
        }
        drawDetails(overlay);
    }

private:
    [[nodiscard]] const Fruit& current() const { return groups[group].levels[place]; }

    [[nodiscard]] Rect fruitArea(std::size_t index) const {
        constexpr float spacing = 38;
        const auto count = static_cast<float>(groups[group].levels.size());
        const float middle =
            menuPage.w / 2 + (static_cast<float>(index) - (count - 1) / 2) * spacing;
        return {middle - 10, vinePanel.y + 16, fruitSide, fruitSide};
    }

    void layOut() override {
        if (worlds.plugins() != view().loadPlan.loadOrder) {
            const std::string selected =
                current().listed != nullptr ? current().listed->location : "";
            worlds = listWorlds();
            makeGroups(selected);
        }
    }

    void goBack() override { context.transitions.goHome(); }

    void makeGroups(const std::string& selected) {
        const WorldProgress progress{worlds, *save};
        const ListedLevel* wanted = worlds.find(selected);
        if (wanted == nullptr && save->continuePoint) {
            wanted = worlds.find(save->continuePoint->level);
        }
        wanted = wanted != nullptr ? wanted : progress.nextToPlay();
        groups.clear();
        group = place = 0;
        for (const ListedWorld& world : worlds.worlds()) {
            for (std::size_t i = 0; i < world.levels.size(); ++i) {
                const ListedLevel& level = world.levels[i];
                if (i % LevelGroup::mostLevels == 0) {
                    groups.push_back({tr(printable(world.title, 200))});
                }
                if (&level == wanted) {
                    group = groups.size() - 1;
                    place = groups.back().levels.size();
                }
                groups.back().levels.push_back({&level, false, progress.isFinished(level)});
            }
        }
        if (groups.empty()) {
            groups.push_back({tr("Levels"), {{.name = tr("There are no levels.")}}, true});
        }
        showSelected();
    }

    [[nodiscard]] static std::string nameOfLevel(const ListedLevel& level, const LevelPtr& file) {
        return file ? tr(printable(file->level.name, 200)) : printable(level.name, 200);
    }

    [[nodiscard]] std::string howToOpen(const ListedLevel& level,
                                        const WorldProgress::Barrier& barrier) const {
        if (barrier.level.empty()) {
            return tr("Find {count} gems; you have {found}",
                      {{"count", level.gems}, {"found", barrier.gemsFound}});
        }
        const ListedLevel* other = worlds.find(barrier.level);
        if (other != nullptr && other->world == level.world && other + 1 == &level) {
            return tr("Finish the level before this one");
        }
        return tr("Finish {level} first",
                  {{"level", other != nullptr ? nameOfLevel(*other, worlds.read(*other))
                                              : printable(barrier.level, 200)}});
    }

    void readGroup() {
        const WorldProgress progress{worlds, *save};
        for (Fruit& level : groups[group].levels) {
            const std::optional<WorldProgress::Barrier> barrier = progress.barrierOf(*level.listed);
            level.isOpen = !barrier;
            level.file = barrier ? nullptr : worlds.read(*level.listed);
            level.name = barrier ? howToOpen(*level.listed, *barrier)
                                 : nameOfLevel(*level.listed, level.file);
        }
    }

    void showSelected() {
        selectedAt = age;
        if (!std::exchange(groups[group].isRead, true)) {
            readGroup();
        }
        if (current().isOpen && current().file) {
            context.transitions.showBackdrop(current().file);
        }
    }

    void turnPage(int step) {
        group = (group + (step > 0 ? 1 : groups.size() - 1)) % groups.size();
        place = std::min(place, groups[group].levels.size() - 1);
    }

    void moveAlong(int step) {
        if (place != (step > 0 ? groups[group].levels.size() - 1 : 0)) {
            place += step;
            return;
        }
        turnPage(step);
        place = step > 0 ? 0 : groups[group].levels.size() - 1;
    }

    void handle(const MenuInput& input) override {
        const std::pair before{group, place};
        if (input.down != 0) {
            turnPage(input.down);
        } else if (input.across != 0) {
            moveAlong(input.across);
        } else if (input.clicks && (input.pointsAt(previousGroup) || input.pointsAt(nextGroup))) {
            turnPage(input.pointsAt(nextGroup) ? 1 : -1);
        }
        for (std::size_t i = 0; i < groups[group].levels.size(); ++i) {
            place = input.pointsAt(fruitArea(i)) ? i : place;
        }
        if (before != std::pair{group, place}) {
            context.presentation.playSound(sounds::move);
            showSelected();
        }
        if (input.confirms || (input.clicks && input.pointsAt(fruitArea(place)))) {
            play();
        }
    }

    void play() {
        context.presentation.playSound(current().isOpen ? sounds::choose : sounds::back);
        if (current().isOpen) {
            context.transitions.playLevel(
                [location = current().listed->location](const LevelLoader& loader) {
                    return loader.openLocation(location);
                });
        }
    }

    void drawHeading(Overlay& overlay) const {
        const Rect ribbon =
            drawRibbon(overlay, {menuPage.w / 2, vinePanel.y - 7}, groups[group].title);
        if (groups.size() == 1) {
            return;
        }
        const float nudge = sway(age, 1, 1);
        overlay.icon(Icon::left, {ribbon.x - 28 - nudge, ribbon.y + 3});
        overlay.icon(Icon::right, {ribbon.x + ribbon.w + 17 + nudge, ribbon.y + 3});
        const auto count = static_cast<float>(groups.size());
        for (std::size_t i = 0; i < groups.size() && groups.size() <= 30; ++i) {
            const Rect dot{menuPage.w / 2 + (static_cast<float>(i) - count / 2) * 8 + 1,
                           vinePanel.y + vinePanel.h - 4, 6, 6};
            overlay.fillRounded(dot, colors::outline);
            overlay.fillRounded({dot.x + 1, dot.y + 1, 4, 4},
                                i == group ? colors::gold : colors::slate);
        }
    }

    void drawVine(Overlay& overlay) const {
        const std::vector<Fruit>& levels = groups[group].levels;
        for (std::size_t i = 1; i < levels.size(); ++i) {
            const Vec2 from = fruitArea(i - 1).corner() + Vec2{fruitSide - 2, 11};
            for (int step = 0; step < 21; ++step) {
                const Vec2 at = from + Vec2{static_cast<float>(step), sway(Seconds{step}, 21, 2)};
                if (levels[i].isOpen) {
                    overlay.fill({at, {1, 3}}, colors::moss);
                    overlay.fill({at, {1, 1}}, colors::grass);
                } else if (step % 4 < 2) {
                    overlay.fill({at, {1, 2}}, colors::cobalt);
                }
            }
        }
    }

    void drawFruit(Overlay& overlay, std::size_t index) const {
        const Fruit& level = groups[group].levels[index];
        const Vec2 at = fruitArea(index).corner();
        const std::uint32_t ripeness = level.isFinished ? 2 : 1;
        if (index == place) {
            drawHighlight(overlay, {at.x - 4, at.y - 2, fruitSide + 8, fruitSide + 4});
        }
        overlay.cell(overlay.art.fruit, level.isOpen ? ripeness : 0, at);
        if (!level.isOpen) {
            overlay.icon(Icon::lock, at + Vec2{5, 7});
        } else if (!level.file || level.listed->number == 0) {
            overlay.icon(level.file ? Icon::star : Icon::warning, at + Vec2{5, 6});
        } else {
            overlay.outlinedText(at + Vec2{10, 9}, std::to_string(level.listed->number),
                                 colors::white, Align::center);
        }
        if (level.file && gemsFound(level.file->level, save->progress) > 0) {
            overlay.icon(Icon::gem, at + Vec2{14, 12});
        }
        if (index == place) {
            drawCursor(overlay, at + Vec2{-9, 12}, age);
        }
    }

    void drawDetails(Overlay& overlay) const {
        const Fruit& level = current();
        const float y = vinePanel.y + 46;
        if (!level.isOpen) {
            overlay.text({menuPage.w / 2, y}, overlay.fitted(level.name, vinePanel.w - 16),
                         colors::pebble, Align::center);
            return;
        }
        float right = vinePanel.x + vinePanel.w - 16;
        const auto addFact = [&](Icon icon, const std::string& words, graft_color color) {
            drawCaption(overlay, {right, y}, icon, words, color, Align::right);
            right -= overlay.sizeOf(words).x + 20;
        };
        if (const auto found = save->finished.find(level.file ? level.file->location : "");
            found != save->finished.end()) {
            const auto& [best, assisted, modded] = found->second;
            if (modded && (!best || *modded < *best)) {
                addFact(Icon::mods, timeText(*modded), colors::haze);
            }
            if (assisted && (!best || *assisted < *best)) {
                addFact(Icon::heart, timeText(*assisted), colors::peach);
            }
            if (best) {
                addFact(Icon::clock, timeText(*best), colors::white);
            }
        }
        if (level.file && level.file->level.gems > 0) {
            const std::uint32_t found = gemsFound(level.file->level, save->progress);
            addFact(found > 0 ? Icon::gem : Icon::noGem,
                    fmt::format("{}/{}", found, level.file->level.gems), colors::white);
        }
        const float left = vinePanel.x + 10;
        overlay.text({left, y}, overlay.fitted(level.name, right - left), colors::cream);
    }

    std::shared_ptr<const SaveData> save;
    WorldList worlds;
    std::vector<LevelGroup> groups; ///< at least one, and none is empty
    std::size_t group = 0;
    std::size_t place = 0;
    Seconds selectedAt{};
};

} // namespace

std::unique_ptr<GameState> makeLevelsScreen(ScreenContext& context, const SaveStore& saves) {
    return std::make_unique<LevelsScreen>(context, saves);
}

} // namespace graft::host
