// The player's totals, and the credits.
#include "app/screens/screen.hpp"
#include "app/ui/credit_roll.hpp"
#include "app/ui/tallies.hpp"

#include <fmt/format.h>

#include <array>

namespace graft::host {
namespace {

PluginPtr ownerOfLevel(const WorldList& worlds, const LevelPtr& level) {
    const ListedLevel* listed = level ? worlds.find(level->location) : nullptr;
    return listed != nullptr ? worlds.worlds()[listed->world].owner : nullptr;
}

class EndingScreen final : public Screen {
public:
    EndingScreen(ScreenContext& shared, const SaveStore& store)
        : Screen(shared), saves(store), worlds(listWorlds()),
          owner(ownerOfLevel(worlds, view().level)), totals(worlds, owner, *store.get()),
          credits(font(), view().loadPlan.loadOrder, owner) {
        for (const ListedLevel* level : worlds.levelsOf(owner)) {
            const LevelPtr file = worlds.read(*level);
            allGems += file ? file->level.gems : 0;
        }
    }

    void draw(Overlay& overlay) const override {
        credits.draw(overlay, 246, static_cast<float>(age.count()) * 20 - 90);
        dropIn(overlay);
        overlay.bigText({panel.x + panel.w / 2, 12 + sway(age, 3, 1.4F)}, tr("The End"));
        drawLeafyPanel(overlay, panel);
        float y = panel.y + 11;
        const auto addTotal = [&](Icon icon, const std::string& label, const std::string& value) {
            const float room = panel.w - 40 - overlay.sizeOf(value).x;
            drawCaption(overlay, {panel.x + 12, y}, icon, overlay.fitted(label, room),
                        colors::haze);
            overlay.text({panel.x + panel.w - 10, y}, value, colors::cream, Align::right);
            y += Menu::rowHeight;
        };
        addTotal(Icon::levels, tr("Levels"),
                 fmt::format("{} / {}", totals.finished, totals.levels));
        addTotal(Icon::gem, tr("Gems"), fmt::format("{} / {}", totals.gems, allGems));
        addTotal(Icon::coin, tr("Coins"), std::to_string(totals.coins));
        addTotal(Icon::death, tr("Fewest deaths"), std::to_string(totals.deaths));
        constexpr std::array attemptKindIcons{Icon::star, Icon::heart, Icon::mods};
        addTotal(attemptKindIcons.at(static_cast<std::size_t>(totals.attemptKind)),
                 tr("Best times"), totals.bestTicks ? timeText(*totals.bestTicks) : "-");
        addTotal(Icon::clock, tr("Played"), timeText(saves.get()->ticksPlayed));
        drawTallies(overlay, {panel.center().x, y + 1}, medalTallies(totals), Align::center);
        overlay.fill({panel.x + 9, y + 14, panel.w - 18, 1}, colors::navy);
        menu.draw(overlay);
    }

private:
    static constexpr Rect panel{16, 34, 148, 141};

    [[nodiscard]] bool ignoresKeysAtFirst() const override { return true; }
    [[nodiscard]] bool canGoBack() const override { return false; }

    void layOut() override {
        std::vector<MenuRow> rows{context.launch.isRecorded ? quitRow() : titleRow()};
        if (!context.launch.isRecorded) {
            rows.push_back({Icon::levels, tr("World map"), [this] {
                                context.transitions.showLevels(view().level ? view().level->location
                                                                            : "");
                            }});
        }
        menu.set(std::move(rows), {panel.x + 9, panel.y + 107, panel.w - 24, Menu::heightOf(2)});
    }

    const SaveStore& saves;
    WorldList worlds;
    PluginPtr owner; ///< of the ending; null for the game
    Totals totals;
    CreditRoll credits;
    std::uint64_t allGems = 0;
};

} // namespace

std::unique_ptr<GameState> makeEndingScreen(ScreenContext& context, const SaveStore& saves) {
    return std::make_unique<EndingScreen>(context, saves);
}

} // namespace graft::host
