// The player's totals, and the credits.
#include "app/screens/screen.hpp"
#include "app/ui/mod_facts.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace graft::host {
namespace {

struct Totals {
    std::size_t levels = 0;
    std::size_t finished = 0;
    std::uint64_t gems = 0;
    std::uint64_t gemsFound = 0;
    std::size_t timed = 0;
    std::uint64_t bestTicks = 0;
    AttemptKind attemptKind = AttemptKind::unaided; ///< the least among the times that are counted
};

// Of the game's worlds, for null, or of one mod's.
Totals totalsOf(const WorldList& worlds, const PluginPtr& owner, const SaveData& save) {
    Totals totals;
    const WorldProgress progress{worlds, save};
    for (const ListedLevel* level : worlds.levelsOf(owner)) {
        const LevelPtr file = level->isEnding ? nullptr : worlds.read(*level);
        if (!file) {
            continue;
        }
        ++totals.levels;
        totals.gems += file->level.gems;
        totals.gemsFound += gemsFound(file->level, save.progress);
        totals.finished += progress.isFinished(*level) ? 1 : 0;
        const auto found = save.finished.find(file->location);
        if (found == save.finished.end()) {
            continue;
        }
        const auto& [best, assisted, modded] = found->second;
        totals.timed += best || assisted || modded ? 1 : 0;
        totals.bestTicks += best.value_or(assisted.value_or(modded.value_or(0)));
        if (!best) {
            totals.attemptKind =
                std::max(totals.attemptKind,
                         modded && !assisted ? AttemptKind::modded : AttemptKind::assisted);
        }
    }
    return totals;
}

class EndingScreen final : public Screen {
public:
    EndingScreen(ScreenContext& shared, const SaveStore& store) : Screen(shared), saves(store) {
        const WorldList worlds = listWorlds();
        const ListedLevel* last = view().level ? worlds.find(view().level->location) : nullptr;
        const PluginPtr owner = last != nullptr ? worlds.worlds()[last->world].owner : nullptr;
        totals = totalsOf(worlds, owner, *store.get());
        if (owner) {
            addCredit(*owner);
        }
        addCredit("Graft", tr("A game in which everything that moves is a plugin"));
        for (const PluginPtr& plugin : view().loadPlan.loadOrder) {
            if (plugin != owner) {
                addCredit(*plugin);
            }
        }
        addCredit(tr("Built with"), tr("SFML, Boost and other free libraries"));
        addCredit(tr("Grow your own"), "graft new NAME");
        addCredit(tr("Thank you for playing!"), "");
    }

    void draw(Overlay& overlay) const override {
        drawCredits(overlay);
        dropIn(overlay);
        overlay.bigText({panel.x + panel.w / 2, 16 + sway(age, 3, 1.4F)}, tr("The End"));
        drawLeafyPanel(overlay, panel);
        float y = panel.y + 12;
        const auto addTotal = [&](Icon icon, const std::string& label, const std::string& value) {
            const float room = panel.w - 40 - overlay.sizeOf(value).x;
            drawCaption(overlay, {panel.x + 12, y}, icon, overlay.fitted(label, room),
                        colors::haze);
            overlay.text({panel.x + panel.w - 10, y}, value, colors::cream, Align::right);
            y += Menu::rowHeight;
        };
        addTotal(Icon::levels, tr("Levels"),
                 fmt::format("{} / {}", totals.finished, totals.levels));
        addTotal(Icon::gem, tr("Gems"), fmt::format("{} / {}", totals.gemsFound, totals.gems));
        constexpr std::array attemptKindIcons{Icon::star, Icon::heart, Icon::mods};
        addTotal(attemptKindIcons.at(static_cast<std::size_t>(totals.attemptKind)),
                 tr("Best times"),
                 totals.timed == totals.levels ? timeText(totals.bestTicks) : "-");
        addTotal(Icon::clock, tr("Played"), timeText(saves.get()->ticksPlayed));
        overlay.fill({panel.x + 9, y, panel.w - 18, 1}, colors::navy);
        menu.draw(overlay);
    }

private:
    static constexpr Rect panel{16, 42, 148, 88};
    static constexpr float creditsMiddle = 248;
    static constexpr int creditsWidth = 124;

    [[nodiscard]] bool ignoresKeysAtFirst() const override { return true; }
    [[nodiscard]] bool canGoBack() const override { return false; }

    void layOut() override {
        menu.set({context.launch.isRecorded ? quitRow() : titleRow()},
                 {panel.x + 9, panel.y + 68, panel.w - 24, Menu::rowHeight});
    }

    void addCredit(const PluginFile& plugin) {
        std::string words = tr(printable(plugin.manifest.description, 200));
        if (!plugin.manifest.author.empty()) {
            words += words.empty() ? "" : "\n";
            words += tr("By {author}", {{"author", printable(plugin.manifest.author, 200)}});
        }
        addCredit(titleOf(plugin), words);
    }

    void addCredit(const std::string& heading, const std::string& words) {
        for (const auto& [text, color] :
             {std::pair{heading, colors::gold}, {words, colors::mist}}) {
            const std::string lines = font().wrap(text, creditsWidth);
            for (const std::string_view line : split(lines, '\n')) {
                credits.emplace_back(line, color);
            }
        }
        credits.emplace_back("", 0);
    }

    // They roll until the last line is in the middle.
    void drawCredits(Overlay& overlay) const {
        constexpr float spacing = 11;
        const Rect screen = overlay.screen();
        overlay.fill({creditsMiddle - 68, screen.y, 136, screen.h},
                     colors::faded(colors::midnight, 0xc8));
        const float length = static_cast<float>(credits.size() - 3) * spacing;
        const float rolled = std::floor(static_cast<float>(age.count()) * 20) - 60;
        float y = 80 - std::min(rolled, length);
        for (const auto& [line, color] : credits) {
            overlay.text({creditsMiddle, y}, line, color, Align::center);
            y += spacing;
        }
    }

    const SaveStore& saves;
    Totals totals;
    std::vector<std::pair<std::string, graft_color>> credits; ///< a line each
};

} // namespace

std::unique_ptr<GameState> makeEndingScreen(ScreenContext& context, const SaveStore& saves) {
    return std::make_unique<EndingScreen>(context, saves);
}

} // namespace graft::host
