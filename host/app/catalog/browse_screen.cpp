// The mods of all catalogues: a toolbar, the list, and what can be done with the chosen one.
#include "app/catalog/screens.hpp"
#include "app/screens/text_entry.hpp"
#include "app/ui/button_group.hpp"
#include "app/ui/mod_facts.hpp"
#include "catalog/descriptions.hpp"
#include "os/trust.hpp"

namespace graft::host {
namespace {

constexpr Rect searchField{17, 23, 100, ButtonGroup::height};
constexpr std::size_t resultsInView = 9;
constexpr Rect resultList{17, 39, 118, resultsInView* Menu::rowHeight};
constexpr Rect resultSide{147, 39, 156, resultList.h};

class BrowseScreen final : public Screen {
public:
    BrowseScreen(ScreenContext& shared, ModBrowser& mods) : Screen(shared), browser(mods) {
        browser.query.clear();
        browser.filter = {};
    }

    [[nodiscard]] bool takesText() const override { return true; }

    void draw(Overlay& overlay) const override {
        drawBackground(overlay, tr("Choose"));
        overlay.outlinedText({menuPage.w / 2, 168}, statusText(), colors::pebble, Align::center);
        drawLeafyPanel(overlay, catalogPanel);
        drawRibbon(overlay, {menuPage.w / 2, catalogPanel.y - 7}, tr("Get mods"));
        toolbar.draw(overlay, focus == Focus::toolbar);
        if (results.empty()) {
            drawPassage(overlay, {30, 70, 260, 60}, directory ? whyEmpty() : "", colors::cream, age,
                        Align::center);
            return;
        }
        overlay.fill({142, resultList.y, 1, resultList.h}, colors::navy);
        menu.draw(overlay, focus == Focus::list);
        drawScrollBar(overlay, resultList, first, resultsInView, results.size());
        drawDetails(overlay);
        overlay.fill({actionArea.x, actionArea.y - 2, actionArea.w, 1}, colors::navy);
        actions.draw(overlay, focus == Focus::actions);
    }

private:
    enum class Focus { toolbar, list, actions };

    [[nodiscard]] const ModListing& chosen() const { return *results[selected]; }

    void layOut() override {
        browser.keepUpToDate();
        search();
        layOutToolbar();
        if (results.empty()) {
            return;
        }
        // The menu is given only what is in view, however many mods there are.
        first = std::clamp(first, selected + 1 - std::min(resultsInView, selected + 1), selected);
        first = std::min(first, results.size() - std::min(resultsInView, results.size()));
        std::vector<MenuRow> rows;
        for (std::size_t i = first; i < std::min(first + resultsInView, results.size()); ++i) {
            rows.push_back({styleOfListing(*results[i]).icon, results[i]->title()});
        }
        menu.select(selected - first);
        menu.set(std::move(rows), resultList);
        const Release& release = *chosen().release;
        picture = release.picture.empty()
                      ? browser.pictures.of(*chosen().source, release.icon, 32, 32)
                      : browser.pictures.of(*chosen().source, release.picture, 64, 36);
        layOutActions();
    }

    void search() {
        const std::shared_ptr<const ModDirectory> latest = browser.service.directory();
        const bool isSameSearch = searched == std::pair{browser.query, browser.filter};
        if (!latest || (latest == directory && isSameSearch)) {
            return;
        }
        std::vector<const ModListing*> found = latest->search(browser.query, browser.filter);
        const auto same = std::ranges::find_if(found, [&](const ModListing* other) {
            return isSameSearch && !results.empty() &&
                   other->manifest().name == chosen().manifest().name &&
                   *other->source == *chosen().source;
        });
        if (same != found.end()) {
            selected = static_cast<std::size_t>(same - found.begin());
        } else {
            select(isSameSearch && selected < found.size() ? selected : 0);
            focus = focus == Focus::actions || !isSameSearch ? Focus::list : focus;
        }
        results = std::move(found);
        directory = latest;
        searched = {browser.query, browser.filter};
        focus = results.empty() ? Focus::toolbar : focus;
    }

    void layOutToolbar() {
        const auto opens = [this](StateId state) {
            return [this, state] { context.navigator.open(state); };
        };
        const auto at = [](float x, float width) {
            return Rect{x, searchField.y, width, ButtonGroup::height};
        };
        PushButton updateAll{at(181, 60), tr("Update all"), {}, colors::gold};
        if (directory && directory->updateCount() > 0) {
            updateAll.press = [this] { browser.update({}); };
        }
        const bool hasProblem =
            directory && std::ranges::any_of(directory->catalogs, [](const ModCatalog& one) {
                return !one.problem.empty();
            });
        // Its end, where the typing is.
        std::string_view typed = browser.query;
        while (static_cast<float>(font().width(typed)) > searchField.w - 12) {
            static_cast<void>(font().takeGlyph(typed));
        }
        toolbar.set({{searchField, typed.empty() ? tr("Type to search") : std::string{typed} + '_',
                      opens(StateId::modSearch), typed.empty() ? colors::pebble : colors::white},
                     {at(119, 60), filterText(browser.filter), opens(StateId::modFilter)},
                     updateAll,
                     {at(243, 60), tr("Catalogues"), opens(StateId::catalogs),
                      hasProblem ? colors::peach : colors::mist}});
    }

    void layOutActions() {
        const ModListing& listing = chosen();
        const std::string name = listing.manifest().name;
        std::vector<MenuRow> rows;
        if (listing.installed == nullptr && runsOnThisSystem(*listing.release)) {
            rows.push_back({Icon::down, tr("Install"), [this, name, source = *listing.source] {
                                browser.install({name, {}, source});
                            }});
        } else if (listing.hasUpdate) {
            rows.push_back({Icon::up,
                            tr("Update to {version}", {{"version", listing.manifest().version}}),
                            [this, name] { browser.update({name}); }});
        } else if (const auto loaded = statusOf(listing);
                   loaded && isUntrustedReason(loaded->reason)) {
            rows.push_back(rowThatOpens(Icon::warning, tr("Load it anyway"), StateId::trust));
        }
        rows.push_back({Icon::star, tr("More about it..."), [this] {
                            browser.chosen = {directory, &chosen()};
                            context.navigator.open(StateId::listing);
                        }});
        if (listing.installed != nullptr && listing.installed->previous) {
            const std::string& version = listing.installed->previous->release.manifest.version;
            rows.push_back({Icon::rewind, tr("Go back to {version}", {{"version", version}}),
                            [this, name] { browser.revert(name); }});
        }
        if (listing.installed != nullptr) {
            rows.push_back({Icon::bin, tr("Remove..."), [this, name] { browser.remove(name); }});
        }
        const float height = Menu::heightOf(rows.size());
        actionArea = {resultSide.x - 2, resultSide.bottom() - height, resultSide.w, height};
        actions.set(std::move(rows), actionArea);
        // The age starts again when a dialog on top closes.
        actions.update(std::max(age - std::exchange(actionsUpdatedAt, age), Seconds{}));
    }

    void select(std::size_t result) {
        selected = result;
        selectedAt = age;
        actions.select(0);
    }

    void handle(const MenuInput& input) override {
        if (input.switchesPage) {
            goBack();
        } else if (!editText(browser.query, input, browser.window, longestQuery)) {
            const std::pair before{focus, selected};
            const char* sound = input.pointer ? point(input) : steer(input);
            const bool hasMoved = before != std::pair{focus, selected};
            context.presentation.playSound(sound == nullptr && hasMoved ? sounds::move : sound);
        }
    }

    // Only a click chooses a mod, so that the way to its buttons may cross others.
    const char* point(const MenuInput& input) {
        if (toolbar.isPointedAt(input)) {
            focus = Focus::toolbar;
            return toolbar.handle(input);
        }
        if (!results.empty() && input.pointsAt(actionArea)) {
            focus = Focus::actions;
            return actions.handle(input);
        }
        if (!results.empty() && input.pointsAt(resultList)) {
            focus = Focus::list;
            const auto row =
                static_cast<std::size_t>((input.pointer->y - resultList.y) / Menu::rowHeight);
            if (input.clicks && first + row < results.size()) {
                select(first + row);
            }
        }
        return nullptr;
    }

    const char* steer(const MenuInput& input) {
        if (focus == Focus::toolbar || results.empty()) {
            focus = input.down > 0 && !results.empty() ? Focus::list : focus;
            return toolbar.handle(input);
        }
        if (focus == Focus::actions) {
            focus = input.across < 0 ? Focus::list : focus;
            return actions.handle(input);
        }
        if (input.confirms || input.across > 0) {
            focus = Focus::actions;
        } else if (!input.isRepeat && (input.across < 0 || (input.down < 0 && selected == 0))) {
            focus = Focus::toolbar;
        } else if (const int by = input.down + input.pages * static_cast<int>(resultsInView);
                   by != 0) {
            select(static_cast<std::size_t>(std::clamp(static_cast<int>(selected) + by, 0,
                                                       static_cast<int>(results.size()) - 1)));
        }
        return nullptr;
    }

    /// What the running game has made of an installed mod, if it has noticed it yet.
    [[nodiscard]] std::optional<PluginStatus> statusOf(const ModListing& listing) const {
        for (const auto* list : {&view().loadPlan.all, &view().loadPlan.switchedOff}) {
            for (const PluginStatus& plugin : *list) {
                if (listing.installed != nullptr && !plugin.file->isShipped &&
                    plugin.name() == listing.manifest().name) {
                    return plugin;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] StatusStyle styleOfListing(const ModListing& listing) const {
        if (listing.hasUpdate) {
            return {Icon::up, phrase("Has an update"), colors::gold};
        }
        if (const auto plugin = statusOf(listing); plugin && plugin->status != LoadState::loaded) {
            return styleOf(plugin->status);
        }
        if (listing.installed != nullptr) {
            return {Icon::fine, phrase("Installed"), colors::grass};
        }
        if (!runsOnThisSystem(*listing.release)) {
            return {Icon::lock, phrase("Not for this system"), colors::pebble};
        }
        return listing.release->problems.empty()
                   ? StatusStyle{Icon::mods, "", colors::pebble}
                   : StatusStyle{Icon::warning, phrase("Failed its check"), colors::gold};
    }

    void drawDetails(Overlay& overlay) const {
        const ModListing& listing = chosen();
        const Manifest& mod = listing.manifest();
        // Room is kept for a picture that has yet to come.
        const float indent = listing.release->picture.empty()
                                 ? (listing.release->icon.empty() ? 0.0F : 36.0F)
                                 : 68.0F;
        if (picture) {
            overlay.picture(*picture, resultSide.corner());
        }
        Vec2 at{resultSide.x + indent, resultSide.y + 2};
        const auto addLine = [&](const std::string& words, graft_color color) {
            overlay.text(at, overlay.fitted(words, resultSide.w - indent), color);
            at.y += 11;
        };
        addLine(listing.title(), colors::gold);
        addLine(mod.author.empty() ? tr("From {source}", {{"source", sourceText(*listing.source)}})
                                   : tr("By {author}", {{"author", mod.author}}),
                colors::pebble);
        const StatusStyle style = styleOfListing(listing);
        const std::string size =
            listing.source->isRemote() ? "  " + sizeText(listing.release->size) : "";
        const std::string version =
            listing.installed != nullptr ? listing.installed->version() : mod.version;
        addLine(version + (*style.words != '\0' ? "  " + tr(style.words) : size), style.color);

        const std::optional<PluginStatus> plugin = statusOf(listing);
        const std::string reason = plugin ? reasonOf(*plugin, view().loadPlan) : "";
        const float top = resultSide.y + 40;
        drawPassage(overlay, {resultSide.x, top, resultSide.w, actionArea.y - 2 - top},
                    reason.empty() ? mod.description : reason,
                    reason.empty() ? colors::mist : colors::gold, age - std::min(selectedAt, age));
    }

    [[nodiscard]] std::string statusText() const {
        return !directory || browser.service.isRefreshing()
                   ? tr("Checking for updates...")
                   : tr("Mods: {count}", {{"count", results.size()}});
    }

    [[nodiscard]] std::string whyEmpty() const {
        return directory->catalogs.size() > 1
                   ? tr("No mod matches.")
                   : tr("No mod matches. For more than the examples, add a catalogue.");
    }

    ModBrowser& browser;
    std::shared_ptr<const ModDirectory> directory; ///< which `results` point into
    std::pair<std::string, ModFilter> searched;
    std::vector<const ModListing*> results;
    std::size_t selected = 0;
    std::size_t first = 0; ///< in view
    std::shared_ptr<const Picture> picture;
    Focus focus = Focus::list;
    ButtonGroup toolbar;
    Menu actions;
    Rect actionArea;
    Seconds selectedAt{};
    Seconds actionsUpdatedAt{};
};

} // namespace

std::unique_ptr<GameState> makeBrowseScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<BrowseScreen>(context, browser);
}

} // namespace graft::host
