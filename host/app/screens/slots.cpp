// The saved games side by side: go on with one, start a new one, or delete one.
#include "app/screens/dialog.hpp"
#include "app/ui/tallies.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

class SlotsScreen final : public Screen {
public:
    SlotsScreen(ScreenContext& shared, const SaveStore& store)
        : Screen(shared), saves(store), worlds(listWorlds()) {
        context.chosenSlot = saves.slot();
    }

    // Also after a deletion.
    void enter() override {
        cards.clear();
        for (int slot = 1; slot <= slotCount; ++slot) {
            cards.push_back(readCard(slot));
        }
        menu.select(0);
        Screen::enter();
    }

    void draw(Overlay& overlay) const override {
        drawBackground(overlay, tr("Choose"));
        for (const Card& card : cards) {
            drawCard(overlay, card);
        }
        menu.draw(overlay);
    }

private:
    struct Card {
        int slot = 1;
        std::shared_ptr<const SaveData> save; ///< null if it cannot be read
        std::optional<Totals> totals{};       ///< nothing if it is blank, too
        std::string place{};

        [[nodiscard]] bool isBlank() const { return save && !totals; }
        [[nodiscard]] Rect area() const {
            return {7 + 103 * static_cast<float>(slot - 1), 16, 100, 144};
        }
    };

    [[nodiscard]] Card readCard(int slot) const {
        Card card{slot, saves.peek(slot)};
        if (card.save && *card.save != SaveData{}) {
            const SaveData& save = *card.save;
            card.totals.emplace(worlds, nullptr, save);
            const ListedLevel* level = save.continuePoint
                                           ? worlds.find(save.continuePoint->level)
                                           : WorldProgress{worlds, save}.nextToPlay();
            if (level != nullptr) {
                card.place = tr(printable(worlds.worlds()[level->world].title, 200));
            }
        }
        return card;
    }

    [[nodiscard]] const Card& chosen() const {
        return cards.at(static_cast<std::size_t>(context.chosenSlot - 1));
    }

    void layOut() override {
        const Card& card = chosen();
        std::vector<MenuRow> rows;
        if (card.save) {
            rows.push_back(
                {Icon::play, card.isBlank() ? tr("New game") : tr("Continue"), [this] { play(); }});
        }
        if (!card.isBlank()) {
            rows.push_back(rowThatOpens(Icon::bin, tr("Delete..."), StateId::deleteSlot));
        }
        const Rect area = card.area();
        menu.set(std::move(rows), {area.x + 6, area.bottom() - 33, area.w - 12, Menu::heightOf(2)});
    }

    void handle(const MenuInput& input) override {
        const int before = context.chosenSlot;
        context.chosenSlot = (before - 1 + slotCount + input.across) % slotCount + 1;
        for (const Card& card : cards) {
            context.chosenSlot = input.pointsAt(card.area()) ? card.slot : context.chosenSlot;
        }
        if (context.chosenSlot == before) {
            Screen::handle(input);
        } else {
            context.presentation.playSound(sounds::move);
            menu.select(0);
        }
    }

    void play() {
        const Card& card = chosen();
        context.settings.change([&](Settings& now) { now.saveSlot = card.slot; });
        context.transitions.useSlot(card.slot);
        if (card.save->continuePoint) {
            context.transitions.continueGame();
        } else if (card.isBlank()) {
            context.transitions.playFirstUnfinished();
        } else {
            context.transitions.showLevels();
        }
    }

    void drawCard(Overlay& overlay, const Card& card) const {
        const Rect area = card.area();
        const float middle = area.center().x;
        (&card == &chosen() ? drawLeafyPanel : drawPanel)(overlay, area);
        drawRibbon(overlay, {middle, area.y - 7}, tr("Slot {number}", {{"number", card.slot}}));
        overlay.fill({area.x + 8, area.bottom() - 36, area.w - 16, 1}, colors::navy);
        if (&card != &chosen() && (card.isBlank() || card.slot == saves.slot())) {
            const std::string words = card.isBlank() ? tr("New game") : tr("In use");
            overlay.text({middle, area.bottom() - 24}, overlay.fitted(words, area.w - 12),
                         colors::haze, Align::center);
        }
        if (!card.totals) {
            const auto side = static_cast<float>(overlay.art.cast.height);
            if (card.save) {
                overlay.cell(overlay.art.cast, 0, {middle - side / 2, area.y + 56 - side});
            } else {
                overlay.icon(Icon::warning, {middle - 5, area.y + 44});
            }
            drawPassage(overlay, {area.x + 8, area.y + 62, area.w - 16, 44},
                        card.save ? tr("Empty") : tr("This save cannot be read."), colors::pebble,
                        age, Align::center);
            return;
        }
        const Totals& totals = *card.totals;
        overlay.text({middle, area.y + 15}, overlay.fitted(card.place, area.w - 12), colors::gold,
                     Align::center);
        Vec2 at{area.x + 10, area.y + 30};
        for (const Tally& tally :
             {Tally{Icon::levels, fmt::format("{} / {}", totals.finished, totals.levels)},
              {Icon::gem, std::to_string(totals.gems)},
              {Icon::coin, std::to_string(totals.coins)},
              {Icon::death, std::to_string(totals.deaths)},
              {Icon::clock, timeText(card.save->ticksPlayed)}}) {
            overlay.icon(tally.icon, at - Vec2{0, 2});
            overlay.text({area.right() - 10, at.y}, tally.words, tally.color, Align::right);
            at.y += Menu::rowHeight;
        }
        drawTallies(overlay, {middle, at.y}, medalTallies(totals), Align::center);
    }

    const SaveStore& saves;
    WorldList worlds;
    std::vector<Card> cards;
};

class DeleteSlotScreen final : public Dialog {
public:
    DeleteSlotScreen(ScreenContext& shared, SessionThread& thread)
        : Dialog(shared), sessionThread(thread) {}

private:
    void layOut() override {
        present({tr("Delete slot {number}?", {{"number", context.chosenSlot}}),
                 tr("All of its levels, gems, coins and best times will be gone."),
                 {{Icon::fine, tr("Keep it"), [this] { context.navigator.close(); }},
                  {Icon::bin, tr("Delete it"), [this] {
                       context.transitions.eraseSlot(context.chosenSlot);
                       isDeleting = true;
                   }}}});
    }

    // The slots are read again when this closes, so it waits for the deletion.
    void handle(const MenuInput& input) override {
        if (!isDeleting) {
            Dialog::handle(input);
        }
        if (isDeleting && sessionThread.wait({})) {
            context.navigator.close();
        }
    }

    [[nodiscard]] bool canGoBack() const override { return !isDeleting; }

    SessionThread& sessionThread;
    bool isDeleting = false;
};

} // namespace

std::unique_ptr<GameState> makeSlotsScreen(ScreenContext& context, const SaveStore& saves) {
    return std::make_unique<SlotsScreen>(context, saves);
}

std::unique_ptr<GameState> makeDeleteSlotScreen(ScreenContext& context,
                                                SessionThread& sessionThread) {
    return std::make_unique<DeleteSlotScreen>(context, sessionThread);
}

} // namespace graft::host
