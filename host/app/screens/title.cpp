// The logo and the first menu, over a live scene.
#include "app/screens/screen.hpp"

#include <algorithm>
#include <utility>

namespace graft::host {
namespace {

class TitleScreen final : public Screen {
public:
    // The world map replaces this one instead of covering it, so its row is selected again.
    TitleScreen(ScreenContext& shared, const SaveStore& store) : Screen(shared), saves(store) {
        menu.select(context.navigator.cameFrom() == StateId::levels ? 1 : 0);
    }

    void draw(Overlay& overlay) const override {
        drawHints(overlay, tr("Choose"));
        if (!saves.isKept()) {
            overlay.icon(Icon::warning, {4, 166});
            overlay.outlinedText({18, 168}, tr("Not saving"), colors::gold);
        }
        const Picture& logo = overlay.art.logo;
        overlay.picture(
            logo, {(menuPage.w - static_cast<float>(logo.width)) / 2, sway(age, 4, 1.4F) - 2});
        dropIn(overlay);
        drawLeafyPanel(overlay, panel);
        menu.draw(overlay);
    }

private:
    [[nodiscard]] bool canGoBack() const override { return false; }

    void layOut() override {
        const std::shared_ptr<const SaveData> save = saves.get();
        std::vector<MenuRow> rows;
        if (save->continuePoint) {
            rows.push_back(
                {Icon::play, tr("Continue"), [this] { context.transitions.continueGame(); }});
        } else {
            rows.push_back({Icon::play, save->finished.empty() ? tr("New game") : tr("Play"),
                            [this] { context.transitions.playFirstUnfinished(); }});
        }
        rows.push_back(
            {Icon::levels, tr("World map"), [this] { context.transitions.showLevels(); }});
        rows.push_back(rowThatOpens(Icon::options, tr("Options"), StateId::options));
        rows.push_back(rowThatOpens(Icon::book, tr("Save slots"), StateId::slots));
        rows.push_back(rowThatOpens(Icon::pad, tr("Play together"), StateId::together));
        rows.push_back(
            {Icon::flask, tr("Create"), [this] { context.navigator.goTo(StateId::editor); }});
        rows.push_back(rowThatOpens(Icon::mods, tr("Mods"), StateId::mods));
        rows.push_back(quitRow());
        int half = 48;
        for (const MenuRow& row : rows) {
            half = std::clamp(font().width(row.label) / 2 + 24, half, 150);
        }
        const auto width = static_cast<float>(2 * half);
        panel = {(menuPage.w - width) / 2, 69, width, Menu::heightOf(rows.size()) + 6};
        menu.set(std::move(rows), {panel.x + 6, panel.y + 3, panel.w - 12, panel.h - 6});
    }

    const SaveStore& saves;
    Rect panel;
};

} // namespace

std::unique_ptr<GameState> makeTitleScreen(ScreenContext& context, const SaveStore& saves) {
    return std::make_unique<TitleScreen>(context, saves);
}

} // namespace graft::host
