// Each plugin, what became of it, and a switch for it. It needs no world.
#include "app/catalog/mod_browser.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/mod_facts.hpp"
#include "app/ui/mod_icons.hpp"
#include "base/text.hpp"
#include "mods/examples.hpp"
#include "os/desktop.hpp"
#include "os/durable_files.hpp"
#include "os/trust.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graft::host {
namespace {

constexpr Rect modsPanel{10, 12, 300, 150};
constexpr Rect modList{17, 26, 124, 130};
constexpr Rect switchColumn{115, 26, 26, 130};
constexpr Rect modSide{155, 26, 146, 130}; ///< the details, and the buttons at their foot
constexpr Rect browseButton{90, 165, 140, 14};

class ModsScreen final : public Screen {
public:
    ModsScreen(ScreenContext& shared, ModBrowser& mods, SessionThread& sessionThread)
        : Screen(shared), browser(mods), folders(mods.folders), observer(mods.observer),
          switches(mods.switches), icons(sessionThread, folders.assets, observer) {
        if (!examples.empty() && !folders.userPlugins.empty()) {
            offered = PluginFolders{{{examples}}}.plugins();
            std::erase_if(offered, [](const PluginPtr& plugin) { return plugin->isIgnored; });
        }
    }

    void draw(Overlay& overlay) const override {
        const MenuRow& row = menu.items()[menu.selection()];
        const std::string onRow = row.isOn ? tr("Switch") : (row.choose ? tr("Choose") : "");
        drawBackground(overlay, isOnButtons ? tr("Choose") : onRow);
        drawLeafyPanel(overlay, modsPanel);
        drawBrowseButton(overlay);
        drawRibbon(overlay, {menuPage.w / 2, modsPanel.y - 7}, tr("Mods"));
        overlay.fill({148, modList.y, 1, modList.h}, colors::navy);
        overlay.fill({buttonArea.x, buttonArea.y - 2, buttonArea.w, 1}, colors::navy);
        menu.draw(overlay, !isOnButtons);
        buttons.draw(overlay, isOnButtons);
        if (!isOnButtons) {
            overlay.icon(Icon::right, {buttonArea.x + sway(age, 1, 1), buttonArea.y + 1});
        }
        const Rect details{modSide.x, modSide.y + 2, modSide.w, buttonArea.y - modSide.y - 4};
        if (isOnButtons && buttons.selection() + 1 == buttons.items().size()) {
            // The desktop may have no file manager, and does not always say so.
            drawPassage(overlay, details, whereModsGo(), colors::cream, age);
        } else if (chosen().file) {
            drawDetails(overlay, details);
        } else {
            drawWarning(overlay, details);
        }
    }

private:
    /// With no file, it is the row that folds the game's own parts.
    [[nodiscard]] const PluginStatus& chosen() const { return plugins[menu.selection()]; }

    void layOut() override {
        const bool isFirst = plugins.empty();
        const fs::path selected = !isFirst && chosen().file ? chosen().file->path : "";
        browser.keepUpToDate();
        directory = browser.service.directory();
        listPlugins();
        if (const std::pair now{view().loadPlan.loadOrder, view().connection};
            std::exchange(overlapsFor, now) != now) {
            overlaps = overlapsIn(view(), folders.assets);
        }
        std::vector<MenuRow> rows;
        for (const PluginStatus& plugin : plugins) {
            if (!isFirst && (plugin.file ? plugin.file->path : "") == selected) {
                menu.select(rows.size());
            }
            rows.push_back(plugin.file ? rowOf(plugin) : foldRow());
        }
        menu.set(std::move(rows), modList);
        icon = chosen().file ? icons.of(chosen().file) : nullptr;
        layOutButtons();
    }

    void listPlugins() {
        LoadPlan loadPlan = view().loadPlan;
        plugins = listMods(loadPlan);
        for (const PluginPtr& example : offered) {
            if (std::ranges::count(plugins, example->manifest.name, &PluginStatus::name) == 0) {
                loadPlan.switchedOff.push_back({example, LoadState::switchedOff, {}});
            }
        }
        plugins = listMods(loadPlan);
        std::ranges::stable_sort(plugins, {}, [&](const PluginStatus& plugin) {
            return std::pair{plugin.file->isShipped, isExample(*plugin.file)};
        });
        const auto isPart = [](const PluginStatus& plugin) {
            return plugin.file && plugin.file->isShipped;
        };
        // A part that is off or at fault must never be out of sight.
        const auto isAmiss = [&](const PluginStatus& plugin) {
            return isPart(plugin) && plugin.status != LoadState::loaded;
        };
        hasPartAmiss = std::ranges::any_of(plugins, isAmiss);
        isUnfolded = isUnfolded || hasPartAmiss;
        plugins.insert(std::ranges::find_if(plugins, isPart), PluginStatus{});
        if (!isUnfolded) {
            std::erase_if(plugins, isPart);
        }
    }

    [[nodiscard]] bool isExample(const PluginFile& plugin) const {
        return !exampleAt(plugin.path, examples).empty();
    }

    // Its switch is its mark in the mods folder, which is noticed as any new mod is.
    void addExampleSwitch(MenuRow& row, const PluginStatus& plugin) {
        const fs::path mark = exampleMark(folders, exampleAt(plugin.file->path, examples));
        const bool isOn =
            stampOf(mark) && !context.settings.get().pluginsOff.contains(plugin.name());
        row.isOn = isOn;
        row.choose = [this, mark, isOn, name = plugin.name()] {
            try {
                if (isOn) {
                    fs::remove(mark);
                } else {
                    writeDurably(mark, "");
                    switches.switchPlugin(name, true);
                }
            } catch (const std::runtime_error& error) {
                observer.notice(Severity::warning,
                                fmt::format("the example cannot be switched: {}", error.what()));
            }
        };
    }

    MenuRow foldRow() {
        MenuRow row{isUnfolded ? Icon::down : Icon::lock, tr("The game's parts")};
        if (!hasPartAmiss) {
            row.choose = [this] { isUnfolded = !isUnfolded; };
        }
        return row;
    }

    /// Empty if all of it is used.
    [[nodiscard]] std::string lossesOf(const PluginPtr& plugin) const {
        constexpr std::size_t mostShown = 8;
        std::string text;
        if (const auto found = overlaps.find(plugin); found != overlaps.end()) {
            const std::vector<std::string>& lost = found->second.lost;
            for (std::size_t i = 0; i < std::min(lost.size(), mostShown); ++i) {
                text += (i == 0 ? "" : "\n") + lost[i];
            }
        }
        return text;
    }

    [[nodiscard]] bool isInModsFolder(const PluginStatus& plugin) const {
        return plugin.file && plugin.file->foundIn == folders.userPlugins &&
               plugin.status != LoadState::ignored && !isExample(*plugin.file);
    }

    /// Null if there is none.
    [[nodiscard]] const Release* updateFor(const PluginStatus& plugin) const {
        const InstalledMod* mod = directory && isInModsFolder(plugin)
                                      ? directory->inventory.find(plugin.name())
                                      : nullptr;
        return mod != nullptr ? directory->planner().updateFor(*mod) : nullptr;
    }

    MenuRow rowOf(const PluginStatus& plugin) {
        MenuRow row{lossesOf(plugin.file).empty() ? styleOf(plugin.status).icon : Icon::warning,
                    titleOf(*plugin.file)};
        if (row.icon == Icon::fine && updateFor(plugin) != nullptr) {
            row.icon = Icon::up;
        }
        if (isOffWithAllMods(plugin, view().loadPlan)) {
            row.isOn = false;
            row.choose = [this] { switches.useShippedOnly(false); };
        } else if (isExample(*plugin.file)) {
            addExampleSwitch(row, plugin);
        } else if (plugin.status != LoadState::ignored) {
            // A plugin that is off because a dependency is off has a reason. Its own switch is on.
            const bool isOn = plugin.status != LoadState::switchedOff || !plugin.reason.empty();
            row.isOn = isOn;
            row.choose = [this, name = plugin.name(), isOn] { switches.switchPlugin(name, !isOn); };
        }
        return row;
    }

    MenuRow rowAboutChosen(Icon picture, const std::string& label, StateId state) {
        return {picture, label, [this, state, path = chosen().file->path] {
                    context.chosenMod = path;
                    context.navigator.open(state);
                }};
    }

    void addRowsForLoaded(std::vector<MenuRow>& rows) {
        const PluginFile& plugin = *chosen().file;
        const std::string& name = plugin.manifest.name;
        const auto declared = view().declarations->find(name);
        const bool isKnown = declared != view().declarations->end();
        if (isKnown && !declared->second.settings.empty()) {
            rows.push_back(rowAboutChosen(Icon::options, tr("Settings..."), StateId::modSettings));
        }
        if (context.launch.isRecorded) {
            return;
        }
        if (plugin.hasLibrary || (isKnown && !declared->second.types.empty())) {
            rows.push_back({Icon::flask, tr("Try it out"),
                            [this, name] { context.transitions.tryPlugin(name); }});
        }
        // With both of those there is no room, and the world map has them anyway.
        if (const std::vector<std::string> levels = levelNamesOf(plugin);
            !levels.empty() && rows.size() < 2) {
            const std::string first =
                plugin.worlds.empty() ? levels.front() : plugin.worlds.front().levels.front().name;
            rows.push_back({Icon::levels, tr("Its levels"), [this, location = name + '/' + first] {
                                context.transitions.showLevels(location);
                            }});
        }
    }

    void layOutButtons() {
        constexpr std::size_t mostInView = 5;
        std::vector<MenuRow> rows;
        if (view().loadPlan.isShippedOnly) {
            rows.push_back(
                {Icon::mods, tr("Use mods again"), [this] { switches.useShippedOnly(false); }});
        } else if (isUntrustedReason(chosen().reason)) {
            rows.push_back(rowThatOpens(Icon::warning, tr("Load it anyway"), StateId::trust));
        } else if (chosen().file && chosen().status == LoadState::loaded) {
            addRowsForLoaded(rows);
        }
        if (const Release* update = updateFor(chosen())) {
            rows.insert(rows.begin(),
                        {Icon::up,
                         tr("Update to {version}", {{"version", update->manifest.version}}),
                         [this] { browser.update({chosen().name()}); }});
        }
        if (chosen().file &&
            !(isExample(*chosen().file) && chosen().status == LoadState::switchedOff)) {
            rows.push_back(rowAboutChosen(Icon::star, tr("More about it..."), StateId::modAbout));
        }
        if (isInModsFolder(chosen())) {
            rows.push_back(
                {Icon::bin, tr("Remove..."), [this] { browser.remove(chosen().name()); }});
        }
        rows.push_back({Icon::folder, tr("Open the mods folder"), [this] { openFolder(); }});
        const float height = Menu::heightOf(std::min(rows.size(), mostInView));
        buttonArea = {modSide.x - 2, modSide.y + modSide.h - height, modSide.w, height};
        buttons.set(std::move(rows), buttonArea);
        // The age starts again when a dialog on top closes.
        buttons.update(std::max(age - std::exchange(buttonsUpdatedAt, age), Seconds{}));
    }

    void handle(const MenuInput& input) override {
        if (input.switchesPage || (input.clicks && input.pointsAt(browseButton))) {
            context.presentation.playSound(sounds::choose);
            context.navigator.open(StateId::browse);
            return;
        }
        const std::size_t before = menu.selection();
        if (input.pointer && (input.pointsAt(buttonArea) || input.pointsAt(modList))) {
            isOnButtons = input.pointsAt(buttonArea);
        }
        if (input.pointsAt(modList)) {
            pointInList(input);
        } else if (input.across == 0) {
            context.presentation.playSound((isOnButtons ? buttons : menu).handle(input));
        } else if (std::exchange(isOnButtons, input.across > 0) != (input.across > 0)) {
            context.presentation.playSound(sounds::move);
        }
        if (menu.selection() != before) {
            selectedAt = age;
            buttons.select(0);
        }
    }

    // Only a click selects, since the way to the buttons leads over other rows.
    void pointInList(MenuInput input) {
        if (std::exchange(input.clicks, false)) {
            context.presentation.playSound(menu.handle(input));
            input.clicks = input.pointsAt(switchColumn) || !menu.items()[menu.selection()].isOn;
            context.presentation.playSound(menu.handle(input));
        }
    }

    [[nodiscard]] std::string whereModsGo() const {
        return tr("Put mods in {folder}", {{"folder", printable(folders.userPlugins.string())}});
    }

    void openFolder() {
        try {
            showFolder(folders.userPlugins);
            observer.notice(Severity::info, whereModsGo());
        } catch (const Error& error) {
            observer.notice(Severity::warning,
                            fmt::format("the mods folder cannot be opened: {}", error.what()));
        }
    }

    void drawBrowseButton(Overlay& overlay) const {
        const std::size_t updates = directory ? directory->updateCount() : 0;
        const std::string words =
            updates > 0 ? tr("Get mods (updates: {count})", {{"count", updates}}) : tr("Get mods");
        const bool isPad = context.controls.lastDevice() == Device::pad;
        const std::string key = tr(context.controls.label(isPad ? "PadY" : "Tab"));
        const float width = keycapWidth(overlay, key) + 3 + overlay.sizeOf(words).x;
        const Vec2 at{std::floor(browseButton.center().x - width / 2), browseButton.y + 1};
        overlay.outlinedText(at + Vec2{drawKeycap(overlay, at, key) + 3, 2}, words, colors::gold);
    }

    void drawWarning(Overlay& overlay, Rect area) const {
        if (menu.selection() == 0) {
            area.y =
                6 + drawPassage(overlay, area, tr("You have no mods yet."), colors::cream, age);
        }
        drawCaption(overlay, area.corner(), Icon::warning, tr("Take care"), colors::gold);
        drawPassage(overlay, {area.x, area.y + 14, area.w, 80},
                    tr("The hero, the ground and the enemies are plugins too. With one of them "
                       "switched off, levels may become impossible."),
                    colors::mist, age - selectedAt);
    }

    void drawHeading(Overlay& overlay, Rect area) const {
        const PluginFile& plugin = *chosen().file;
        if (icon != nullptr) {
            constexpr float indent = ModIcons::side + 4;
            const Vec2 spare{static_cast<float>(ModIcons::side - icon->width),
                             static_cast<float>(ModIcons::side - icon->height)};
            overlay.picture(*icon, area.corner() + spare / 2);
            area = {area.x + indent, area.y, area.w - indent, area.h};
        }
        overlay.text(area.corner(), overlay.fitted(titleOf(plugin), area.w), colors::gold);
        const std::string byline = isExample(plugin) ? tr("An example mod") : bylineOf(plugin);
        overlay.text({area.x, area.y + 11}, overlay.fitted(byline, area.w), colors::pebble);
        const StatusStyle style = styleOf(chosen().status);
        const std::string status = tr(style.words);
        drawCaption(overlay, {area.x, area.y + 23}, style.icon, status, style.color);
        const std::string version = printable(plugin.manifest.version, 40);
        const bool fits = overlay.sizeOf(status + version).x + 18 <= area.w;
        if (fits && !plugin.isIgnored && version != Manifest{}.version) {
            overlay.text({area.x + area.w, area.y + 23}, version, colors::pebble, Align::right);
        }
    }

    void drawDetails(Overlay& overlay, const Rect& area) const {
        const PluginStatus& plugin = chosen();
        drawHeading(overlay, area);
        const float bottom = area.y + area.h;
        float y = area.y + 36;
        const auto addPassage = [&](const std::string& words, graft_color color) {
            if (!words.empty() && y + Font::lineHeight < bottom) {
                y = 3 + drawPassage(overlay, {area.x, y, area.w, bottom - y}, words, color,
                                    age - selectedAt);
            }
        };
        addPassage(reasonOf(plugin, view().loadPlan), styleOf(plugin.status).color);
        addPassage(lossesOf(plugin.file), colors::gold);
        addPassage(tr(printable(plugin.file->manifest.description)), colors::mist);
    }

    ModBrowser& browser;
    std::shared_ptr<const ModDirectory> directory; ///< null until it has been read
    const Folders& folders;
    Observer& observer;
    PluginSwitches switches;
    ModIcons icons;
    fs::path examples = examplesFolder(folders);
    std::vector<PluginPtr>
        offered; ///< the examples, which only this screen reads while they are off
    const Picture* icon = nullptr;     ///< of the chosen mod
    std::vector<PluginStatus> plugins; ///< one for each row of the menu
    std::map<PluginPtr, Overlaps> overlaps;
    std::pair<std::vector<PluginPtr>, std::uint64_t> overlapsFor; ///< a load order, and its world
    Menu buttons;
    Rect buttonArea;
    bool isOnButtons = false;
    bool isUnfolded = false;
    bool hasPartAmiss = false;
    Seconds selectedAt{};
    Seconds buttonsUpdatedAt{};
};

} // namespace

std::unique_ptr<GameState> makeModsScreen(ScreenContext& context, ModBrowser& browser,
                                          SessionThread& sessionThread) {
    return std::make_unique<ModsScreen>(context, browser, sessionThread);
}

} // namespace graft::host
