// The world map: the sprout walks a road from level to level, and from world to world.
#include "app/map/map_painter.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/tallies.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

constexpr Rect previousWorld{0, 14, 160, 22};
constexpr Rect nextWorld{160, 14, 160, 22};
constexpr Rect worldStrip{84, 166, 152, 12}; ///< all the pages side by side

class MapScreen final : public Screen {
public:
    MapScreen(ScreenContext& shared, const Folders& folders, const SaveStore& saves)
        : Screen(shared), painter(folders.assets), save(saves.get()), worlds(listWorlds()) {
        makePages(context.transitions.shownLevel());
    }

    void draw(Overlay& overlay) const override {
        overlay.fill(overlay.screen(), colors::outline);
        if (pages.empty()) {
            overlay.text(menuPage.center(), tr("There are no levels."), colors::pebble,
                         Align::center);
            drawHints(overlay, "");
            return;
        }
        drawLand(overlay);
        drawHeading(overlay);
        MapPainter::drawDetails(overlay, current());
        drawStrip(overlay);
        drawHints(overlay, current().isOpen ? tr("Play") : "");
    }

private:
    [[nodiscard]] const MapStop& current() const { return pages[page].stops[place]; }

    [[nodiscard]] static Rect areaOf(const MapStop& stop) {
        return {stop.place - Vec2{14, 16}, {28, 32}};
    }

    void layOut() override {
        if (worlds.plugins() != view().loadPlan.loadOrder) {
            const std::string selected = pages.empty() ? "" : current().listed->location;
            worlds = listWorlds();
            makePages(selected);
        }
        const Seconds dt = age - std::exchange(movedAt, age);
        slide *= static_cast<float>(std::exp(-16 * dt.count()));
        if (walker) {
            walker->update(dt);
        }
    }

    void goBack() override { context.transitions.goHome(); }

    void makePages(const std::string& selected) {
        const ListedLevel* wanted = worlds.find(selected);
        if (wanted == nullptr && save->continuePoint) {
            wanted = worlds.find(save->continuePoint->level);
        }
        wanted = wanted != nullptr ? wanted : WorldProgress{worlds, *save}.nextToPlay();
        pages = mapPagesOf(worlds);
        page = place = pageBefore = 0;
        slide = 0;
        walker.reset();
        for (std::size_t i = 0; i < pages.size(); ++i) {
            const std::vector<MapStop>& stops = pages[i].stops;
            if (const auto stop = std::ranges::find(stops, wanted, &MapStop::listed);
                stop != stops.end()) {
                page = i;
                place = static_cast<std::size_t>(stop - stops.begin());
            }
        }
        if (!pages.empty()) {
            readPage();
            if (current().isOpen) {
                walker.emplace(current());
            }
        }
    }

    void readPage() {
        pages[page].read(worlds, *save);
        totals.emplace(worlds, pages[page].world->owner, *save);
    }

    /// `side` is 1 if the page comes in from the right, and -1 from the left.
    void showPage(std::size_t wanted, int side) {
        if (wanted != page) {
            pageBefore = std::exchange(page, wanted);
            place = 0;
            slide = static_cast<float>(side) * menuPage.w;
            walker.reset();
            readPage();
        }
    }

    void turnPage(int step) {
        const std::size_t count = static_cast<std::size_t>(std::abs(step)) % pages.size();
        showPage((page + (step > 0 ? count : pages.size() - count)) % pages.size(),
                 step > 0 ? 1 : -1);
    }

    void moveAlong(int step) {
        if (place != (step > 0 ? pages[page].stops.size() - 1 : 0)) {
            place += step;
            return;
        }
        turnPage(step);
        place = step > 0 ? 0 : pages[page].stops.size() - 1;
    }

    void point(const MenuInput& input, Vec2 pointer) {
        if (input.clicks && (previousWorld.contains(pointer) || nextWorld.contains(pointer))) {
            turnPage(nextWorld.contains(pointer) ? 1 : -1);
        } else if ((input.clicks || input.drags) && stripArea().contains(pointer)) {
            const float along = (pointer.x - stripArea().x) / stripArea().w;
            const std::size_t wanted =
                std::min(static_cast<std::size_t>(along * static_cast<float>(pages.size())),
                         pages.size() - 1);
            showPage(wanted, wanted > page ? 1 : -1);
        }
        for (std::size_t i = 0; i < pages[page].stops.size(); ++i) {
            place = areaOf(pages[page].stops[i]).contains(pointer) ? i : place;
        }
    }

    void handle(const MenuInput& input) override {
        if (pages.empty()) {
            return;
        }
        const std::pair before{page, place};
        if (input.down != 0) {
            // Among many worlds, a key that is held takes longer and longer strides.
            const bool isHeld = input.isRepeat && age - turnedAt < Seconds{0.2};
            turnsInARow = isHeld ? turnsInARow + 1 : 0;
            turnedAt = age;
            turnPage(input.down *
                     (1 + std::min(turnsInARow / 4, static_cast<int>(pages.size() / 30))));
        } else if (input.across != 0) {
            moveAlong(input.across);
        } else if (input.pointer) {
            point(input, *input.pointer);
        }
        if (before != std::pair{page, place}) {
            context.presentation.playSound(sounds::move);
            leadWalker();
        }
        if (input.confirms || (input.clicks && input.pointsAt(areaOf(current())))) {
            play();
        }
    }

    // It goes only where the player may, and comes onto a page from the nearer side.
    void leadWalker() {
        if (!current().isOpen) {
            return;
        }
        if (!walker) {
            walker.emplace(current().place.x > menuPage.w / 2 ? menuPage.w : 0);
        }
        walker->headFor(current());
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

    void drawLand(Overlay& overlay) const {
        const float offset = std::round(slide);
        if (offset != 0) {
            overlay.shift({offset - std::copysign(menuPage.w, offset), 0});
            painter.drawPage(overlay, pages[pageBefore], age);
        }
        overlay.shift({offset, 0});
        painter.drawPage(overlay, pages[page], age);
        if (walker) {
            painter.drawWalker(overlay, pages[page], *walker, age);
        }
        const float above = current().isOpen ? 29 : 19;
        overlay.icon(Icon::down, current().place - Vec2{5, above + sway(age, 0.8, 1)});
        overlay.shift({});
    }

    void drawHeading(Overlay& overlay) const {
        for (const Rect& bar : {Rect{0, 0, menuPage.w, 14}, Rect{0, 165, menuPage.w, 15}}) {
            overlay.fill(bar, colors::faded(colors::midnight, 0xd0));
        }
        if (totals) {
            drawTallies(overlay, {5, 3},
                        {{Icon::levels, fmt::format("{}/{}", totals->finished, totals->levels)},
                         {Icon::gem, std::to_string(totals->gems)},
                         {Icon::coin, std::to_string(totals->coins)},
                         {Icon::death, std::to_string(totals->deaths)}});
            drawTallies(overlay, {menuPage.w - 5, 3}, medalTallies(*totals), Align::right);
        }
        const Rect ribbon =
            drawRibbon(overlay, {menuPage.w / 2, 16}, tr(printable(pages[page].world->title, 200)));
        if (pages.size() > 1) {
            const float nudge = sway(age, 1, 1);
            overlay.icon(Icon::up, {ribbon.x - 26, ribbon.y + 4 - nudge});
            overlay.icon(Icon::down, {ribbon.right() + 15, ribbon.y + 4 + nudge});
        }
    }

    [[nodiscard]] Rect stripArea() const {
        const float width = std::min(static_cast<float>(pages.size()) * 10, worldStrip.w);
        return {worldStrip.center().x - width / 2, worldStrip.y, width, worldStrip.h};
    }

    // A dot for each page, or else a slider.
    void drawStrip(Overlay& overlay) const {
        const Rect strip = stripArea();
        const float spacing = strip.w / static_cast<float>(pages.size());
        const auto middleOf = [&](std::size_t index) {
            return std::floor(strip.x + (static_cast<float>(index) + 0.5F) * spacing);
        };
        if (spacing < 8) {
            overlay.fillRounded({strip.x, strip.y + 4, strip.w, 4}, colors::outline);
            overlay.fill({strip.x + 1, strip.y + 5, strip.w - 2, 2}, colors::pebble);
            const std::string number = fmt::format("{}/{}", page + 1, pages.size());
            const float width = keycapWidth(overlay, number);
            const float left =
                std::clamp(middleOf(page) - width / 2, strip.x, strip.right() - width);
            drawKeycap(overlay, {std::floor(left), strip.y}, number);
            return;
        }
        for (std::size_t i = 0; i < pages.size() && pages.size() > 1; ++i) {
            overlay.fillRounded({middleOf(i) - 3, strip.y + 3, 6, 6}, colors::outline);
            overlay.fillRounded({middleOf(i) - 2, strip.y + 4, 4, 4},
                                i == page ? colors::gold : colors::pebble);
        }
    }

    MapPainter painter;
    std::shared_ptr<const SaveData> save;
    WorldList worlds;
    std::vector<MapPage> pages;
    std::size_t page = 0;
    std::size_t place = 0;
    std::optional<Totals> totals;    ///< of the page's owner
    std::optional<MapWalker> walker; ///< nothing until an open level of the page is chosen
    std::size_t pageBefore = 0;
    float slide = 0; ///< how far the page still is from its place
    int turnsInARow = 0;
    Seconds turnedAt{};
    Seconds movedAt{};
};

} // namespace

std::unique_ptr<GameState> makeMapScreen(ScreenContext& context, const Folders& folders,
                                         const SaveStore& saves) {
    return std::make_unique<MapScreen>(context, folders, saves);
}

} // namespace graft::host
