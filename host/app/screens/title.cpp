// The logo and the first menu, over a live scene.
#include "app/screens/screen.hpp"

#include <utility>

namespace graft::host {
namespace {

class TitleScreen final : public Screen {
public:
    // The list of levels replaces this screen, where the others lie on top of it.
    explicit TitleScreen(ScreenContext& shared) : Screen(shared) {
        menu.select(std::exchange(context.isBackFromLevels, false) ? 1 : 0);
    }

    void draw(Overlay& overlay) const override {
        drawHints(overlay, tr("Choose"));
        if (!context.saves.isKept()) {
            overlay.icon(Icon::warning, {4, 166});
            overlay.outlinedText({18, 168}, tr("Not saving"), colors::gold);
        }
        const Picture& logo = overlay.art.logo;
        overlay.picture(
            logo, {(menuPage.w - static_cast<float>(logo.width)) / 2, 2 + sway(age, 4, 1.4F)});
        dropIn(overlay);
        drawPanel(overlay, panel);
        drawSprigs(overlay, panel);
        menu.draw(overlay);
    }

private:
    [[nodiscard]] bool canGoBack() const override { return false; }

    void layOut() override {
        const std::shared_ptr<const SaveData> save = context.saves.get();
        std::vector<MenuRow> rows;
        if (save->continuePoint) {
            rows.push_back({Icon::play, tr("Continue"), [this] { context.continueGame(); }});
        } else {
            rows.push_back({Icon::play, tr("Play"), [this] { playFirstUnfinished(); }});
        }
        rows.push_back({Icon::levels, tr("Levels"), [this] { context.goHome(StateId::levels); }});
        rows.push_back(rowThatOpens(Icon::options, tr("Options"), StateId::options));
        rows.push_back(rowThatOpens(Icon::mods, tr("Mods"), StateId::mods));
        rows.push_back(quitRow());
        int half = 48;
        for (const MenuRow& row : rows) {
            half = std::clamp(font().width(row.label) / 2 + 24, half, 150);
        }
        const auto width = static_cast<float>(2 * half);
        panel = {(menuPage.w - width) / 2, 82, width, Menu::heightOf(rows.size()) + 12};
        menu.set(std::move(rows), {panel.x + 6, panel.y + 6, panel.w - 12, panel.h - 12});
    }

    void playFirstUnfinished() {
        context.playLevel([save = context.saves.get()](const LevelLoader& loader) {
            const std::vector<std::string> names = loader.shippedNames();
            if (names.empty()) {
                throw Error{"the game's levels are missing: install it again"};
            }
            const auto next = std::ranges::find_if(
                names, [&](const std::string& name) { return !save->finished.contains(name); });
            return loader.openLocation(next == names.end() ? names.front() : *next);
        });
    }

    Rect panel;
};

} // namespace

std::unique_ptr<GameState> makeTitleScreen(ScreenContext& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace graft::host
