// Each plugin, what became of it, and a switch for it. It needs no world.
#include "app/screens/screen.hpp"
#include "app/ui/notice_list.hpp"
#include "base/text.hpp"
#include "os/desktop.hpp"
#include "os/trust.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

constexpr Rect modsPanel{10, 12, 300, 150};
constexpr Rect modList{17, 26, 124, 130};
constexpr Rect modDetails{155, 28, 146, 100};
constexpr Rect modButtons{153, 130, 146, 26};

struct StatusStyle {
    Icon icon;
    const char* words;
    graft_color color;
};

StatusStyle styleOf(LoadState status) {
    switch (status) {
    case LoadState::loaded:
        return {Icon::fine, phrase("Loaded"), colors::grass};
    case LoadState::refused:
        return {Icon::warning, phrase("Refused"), colors::gold};
    case LoadState::quarantined:
        return {Icon::fault, phrase("Quarantined"), colors::peach};
    case LoadState::ignored:
        return {Icon::warning, phrase("Not loaded"), colors::gold};
    case LoadState::switchedOff:
        break;
    }
    return {Icon::asleep, phrase("Switched off"), colors::pebble};
}

fs::path placeInFolder(const PluginFile& plugin) {
    return plugin.foundIn.empty() ? plugin.path.filename()
                                  : plugin.path.lexically_relative(plugin.foundIn);
}

class ModsScreen final : public Screen {
public:
    ModsScreen(ScreenContext& shared, const Folders& folders, Observer& messages,
               const PluginSwitches& pluginSwitches)
        : Screen(shared), modsFolder(folders.userPlugins), observer(messages),
          switches(pluginSwitches) {}

    void draw(Overlay& overlay) const override {
        const bool hasSwitch = !plugins.empty() && menu.items()[menu.selection()].isOn;
        drawBackground(overlay, isOnButtons ? tr("Choose") : (hasSwitch ? tr("Switch") : ""));
        drawLeafyPanel(overlay, modsPanel);
        drawRibbon(overlay, {menuPage.w / 2, modsPanel.y - 7}, tr("Mods"));
        overlay.fill({148, modList.y, 1, modList.h}, colors::navy);
        overlay.fill({modButtons.x, modButtons.y - 2, modButtons.w, 1}, colors::navy);
        menu.draw(overlay, !isOnButtons);
        buttons.draw(overlay, isOnButtons);
        if (!isOnButtons) {
            overlay.icon(Icon::right, {modButtons.x + sway(age, 1, 1), modButtons.y + 1});
        }
        if (isOnButtons && buttons.selection() + 1 == buttons.items().size()) {
            // The desktop may have no file manager, and does not always say so.
            drawPassage(overlay, modDetails, whereModsGo(), colors::cream, age);
        } else if (!plugins.empty()) {
            drawDetails(overlay, plugins[menu.selection()]);
        }
    }

private:
    void layOut() override {
        const fs::path selected = plugins.empty() ? "" : plugins[menu.selection()].file->path;
        const LoadPlan& loadPlan = view().loadPlan;
        plugins = loadPlan.all;
        plugins.insert(plugins.end(), loadPlan.switchedOff.begin(), loadPlan.switchedOff.end());
        plugins.insert(plugins.end(), loadPlan.ignored.begin(), loadPlan.ignored.end());
        // The player's own come first.
        std::ranges::stable_sort(plugins, {}, [](const PluginStatus& plugin) {
            return std::tie(plugin.file->isShipped, plugin.name());
        });
        std::vector<MenuRow> rows;
        for (const PluginStatus& plugin : plugins) {
            if (plugin.file->path == selected) {
                menu.select(rows.size());
            }
            rows.push_back(rowOf(plugin));
        }
        menu.set(std::move(rows), modList);
        layOutButtons();
    }

    [[nodiscard]] bool isOffWithAllMods(const PluginStatus& plugin) const {
        return view().loadPlan.isShippedOnly && !plugin.file->isShipped &&
               plugin.status == LoadState::switchedOff;
    }

    MenuRow rowOf(const PluginStatus& plugin) {
        MenuRow row{styleOf(plugin.status).icon, plugin.name()};
        if (isOffWithAllMods(plugin)) {
            row.isOn = false;
            row.choose = [this] { switches.useShippedOnly(false); };
        } else if (plugin.status != LoadState::ignored) {
            // A plugin that is off because a dependency is off has a reason. Its own switch is on.
            const bool isOn = plugin.status != LoadState::switchedOff || !plugin.reason.empty();
            row.isOn = isOn;
            row.choose = [this, name = plugin.name(), isOn] { switches.switchPlugin(name, !isOn); };
        }
        return row;
    }

    void layOutButtons() {
        const PluginStatus chosen =
            plugins.empty() ? PluginStatus{{}, LoadState::ignored, {}} : plugins[menu.selection()];
        std::vector<MenuRow> rows;
        if (view().loadPlan.isShippedOnly) {
            rows.push_back(
                {Icon::mods, tr("Use mods again"), [this] { switches.useShippedOnly(false); }});
        } else if (isUntrustedReason(chosen.reason)) {
            rows.push_back(rowThatOpens(Icon::warning, tr("Load it anyway"), StateId::trust));
        } else if (chosen.status == LoadState::loaded && !context.launch.isRecorded) {
            rows.push_back({Icon::flask, tr("Try it out"),
                            [this, name = chosen.name()] { context.transitions.tryPlugin(name); }});
        }
        rows.push_back({Icon::folder, tr("Open the mods folder"), [this] { openFolder(); }});
        buttons.set(std::move(rows), modButtons);
        // The age starts again when a dialog on top closes.
        buttons.update(std::max(age - std::exchange(buttonsUpdatedAt, age), Seconds{}));
    }

    void handle(const MenuInput& input) override {
        const std::size_t before = menu.selection();
        if (input.pointer && (input.pointsAt(modButtons) || input.pointsAt(modList))) {
            isOnButtons = input.pointsAt(modButtons);
        }
        if (input.across == 0) {
            context.presentation.playSound((isOnButtons ? buttons : menu).handle(input));
        } else if (std::exchange(isOnButtons, input.across > 0) != (input.across > 0)) {
            context.presentation.playSound(sounds::move);
        }
        if (menu.selection() != before) {
            selectedAt = age;
            buttons.select(0);
        }
    }

    [[nodiscard]] std::string whereModsGo() const {
        return tr("Put mods in {folder}", {{"folder", printable(modsFolder.string())}});
    }

    void openFolder() {
        try {
            showFolder(modsFolder);
            observer.notice(Severity::info, whereModsGo());
        } catch (const Error& error) {
            observer.notice(Severity::warning,
                            fmt::format("the mods folder cannot be opened: {}", error.what()));
        }
    }

    void drawDetails(Overlay& overlay, const PluginStatus& plugin) const {
        const Manifest& manifest = plugin.file->manifest;
        const float right = modDetails.x + modDetails.w;
        Vec2 at = modDetails.corner();
        const std::string version =
            plugin.file->isIgnored ? "" : overlay.fitted(printable(manifest.version, 40), 60);
        overlay.text({right, at.y}, version, colors::pebble, Align::right);
        overlay.text(at,
                     overlay.fitted(plugin.name(), modDetails.w - overlay.sizeOf(version).x - 6),
                     colors::gold);
        at.y += 11;
        std::string author = plugin.file->isShipped
                                 ? tr("Comes with the game")
                                 : printable(placeInFolder(*plugin.file).string());
        if (!manifest.author.empty()) {
            author = tr("By {author}", {{"author", printable(manifest.author, 200)}});
        }
        overlay.text(at, overlay.fitted(author, modDetails.w), colors::pebble);
        at.y += 13;
        const StatusStyle style = styleOf(plugin.status);
        drawCaption(overlay, at, style.icon, tr(style.words), style.color);
        at.y += 13;
        const float bottom = modDetails.y + modDetails.h;
        const std::string description = tr(printable(manifest.description));
        const float kept = description.empty() ? 0 : 23;
        const std::string reason = isOffWithAllMods(plugin)
                                       ? tr("Only the shipped plugins are in use.")
                                       : asSentence(printable(plugin.reason));
        if (!plugin.reason.empty() || isOffWithAllMods(plugin)) {
            at.y = 3 + drawPassage(overlay, {at.x, at.y, modDetails.w, bottom - kept - at.y},
                                   reason, style.color, age - selectedAt);
        }
        drawPassage(overlay, {at.x, at.y, modDetails.w, bottom - at.y}, description, colors::mist,
                    age - selectedAt);
    }

    fs::path modsFolder;
    Observer& observer;
    PluginSwitches switches;
    std::vector<PluginStatus> plugins; ///< one for each row of the menu
    Menu buttons;
    bool isOnButtons = false;
    Seconds selectedAt{};
    Seconds buttonsUpdatedAt{};
};

} // namespace

std::unique_ptr<GameState> makeModsScreen(ScreenContext& context, const Folders& folders,
                                          Observer& observer, const PluginSwitches& switches) {
    return std::make_unique<ModsScreen>(context, folders, observer, switches);
}

} // namespace graft::host
