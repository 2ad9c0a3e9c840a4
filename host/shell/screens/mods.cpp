// Each plugin, what became of it, and a switch for it. It needs no world.
#include "base/text.hpp"
#include "platform/process/desktop.hpp"
#include "shell/notice_board.hpp"
#include "shell/screens/screen.hpp"

#include <fmt/core.h>

namespace graft::host {
namespace {

constexpr Rect modsPanel{10, 12, 300, 150};
constexpr Rect modList{17, 26, 124, 130};
constexpr Rect modDetails{155, 28, 146, 100};
constexpr Rect modButtons{153, 130, 146, 26};

struct StatusLook {
    Icon icon;
    const char* words;
    graft_color color;
};

StatusLook lookOf(Status status) {
    switch (status) {
    case Status::loaded:
        return {Icon::fine, phrase("Loaded"), colors::grass};
    case Status::refused:
        return {Icon::warning, phrase("Refused"), colors::gold};
    case Status::quarantined:
        return {Icon::fault, phrase("Quarantined"), colors::peach};
    case Status::switchedOff:
        break;
    }
    return {Icon::asleep, phrase("Switched off"), colors::pebble};
}

class ModsScreen final : public Screen {
public:
    using Screen::Screen;

    void draw(Overlay& overlay) const override {
        drawBackground(overlay, isOnButtons ? tr("Choose") : tr("Switch"));
        drawPanel(overlay, modsPanel);
        drawSprigs(overlay, modsPanel);
        drawRibbon(overlay, {menuPage.w / 2, modsPanel.y - 7}, tr("Mods"));
        overlay.fill({148, modList.y, 1, modList.h}, colors::navy);
        overlay.fill({modButtons.x, modButtons.y - 2, modButtons.w, 1}, colors::navy);
        menu.draw(overlay, !isOnButtons);
        buttons.draw(overlay, isOnButtons);
        if (!isOnButtons) {
            overlay.icon(Icon::right, {modButtons.x + sway(age, 1, 1), modButtons.y + 1});
        }
        if (!plugins.empty()) {
            drawDetails(overlay, plugins[menu.selection()]);
        }
    }

private:
    void layOut() override {
        const fs::path selected = plugins.empty() ? "" : plugins[menu.selection()].file->path;
        const Lineup& lineup = stage.view->lineup;
        plugins = lineup.all;
        plugins.insert(plugins.end(), lineup.switchedOff.begin(), lineup.switchedOff.end());
        // The player's own come first.
        std::ranges::stable_sort(plugins, {}, [](const Standing& plugin) {
            return std::tie(plugin.file->isShipped, plugin.name());
        });
        std::vector<MenuRow> rows;
        for (const Standing& plugin : plugins) {
            if (plugin.file->path == selected) {
                menu.select(rows.size());
            }
            // One that is off for want of another gives a reason, and its own switch is still on.
            const bool isOn = plugin.status != Status::switchedOff || !plugin.reason.empty();
            rows.push_back({lookOf(plugin.status).icon,
                            plugin.name(),
                            [this, name = plugin.name(), isOn] { stage.switchPlugin(name, !isOn); },
                            {},
                            isOn});
        }
        menu.set(std::move(rows), modList);
        layOutButtons();
    }

    void layOutButtons() {
        std::vector<MenuRow> rows;
        if (!plugins.empty() && plugins[menu.selection()].status == Status::loaded &&
            !stage.errand.isRecorded) {
            rows.push_back(
                {Icon::flask, tr("Try it out"),
                 [this, name = plugins[menu.selection()].name()] { stage.tryPlugin(name); }});
        }
        rows.push_back({Icon::folder, tr("Open the mods folder"), [this] { openFolder(); }});
        buttons.set(std::move(rows), modButtons);
        buttons.update(age - std::exchange(buttonsUpdatedAt, age));
    }

    void handle(const MenuInput& input) override {
        const std::size_t before = menu.selection();
        if (input.pointer && (input.pointsAt(modButtons) || input.pointsAt(modList))) {
            isOnButtons = input.pointsAt(modButtons);
        }
        if (input.across == 0) {
            stage.playSound((isOnButtons ? buttons : menu).handle(input));
        } else if (std::exchange(isOnButtons, input.across > 0) != (input.across > 0)) {
            stage.playSound(sounds::move);
        }
        if (menu.selection() != before) {
            selectedAt = age;
            buttons.select(0);
        }
    }

    void openFolder() {
        const fs::path& folder = stage.folders.userPlugins;
        try {
            showFolder(folder);
            stage.observer.notice(Severity::info,
                                  tr("Put mods in {folder}", {{"folder", folder.string()}}));
        } catch (const Error& error) {
            stage.observer.notice(Severity::warning, error.what());
        }
    }

    void drawDetails(Overlay& overlay, const Standing& plugin) const {
        const Manifest& manifest = plugin.file->manifest;
        const float right = modDetails.x + modDetails.w;
        Vec2 at = modDetails.corner();
        const std::string version = overlay.fitted(printable(manifest.version, 40), 60);
        overlay.text({right, at.y}, version, colors::pebble, Align::right);
        overlay.text(at,
                     overlay.fitted(plugin.name(), modDetails.w - overlay.sizeOf(version).x - 6),
                     colors::gold);
        at.y += 11;
        std::string author = plugin.file->isShipped
                                 ? tr("Comes with the game")
                                 : printable(plugin.file->path.filename().string());
        if (!manifest.author.empty()) {
            author = tr("By {author}", {{"author", printable(manifest.author, 200)}});
        }
        overlay.text(at, overlay.fitted(author, modDetails.w), colors::pebble);
        at.y += 13;
        const StatusLook look = lookOf(plugin.status);
        drawCaption(overlay, at, look.icon, tr(look.words), look.color);
        at.y += 13;
        const float bottom = modDetails.y + modDetails.h;
        const std::string description = tr(printable(manifest.description));
        const float kept = description.empty() ? 0 : 23;
        if (!plugin.reason.empty()) {
            at.y =
                3 + drawPassage(overlay, {at.x, at.y, modDetails.w, bottom - kept - at.y},
                                asSentence(printable(plugin.reason)), look.color, age - selectedAt);
        }
        drawPassage(overlay, {at.x, at.y, modDetails.w, bottom - at.y}, description, colors::mist,
                    age - selectedAt);
    }

    std::vector<Standing> plugins; ///< one for each row of the menu
    Menu buttons;
    bool isOnButtons = false;
    Seconds selectedAt{};
    Seconds buttonsUpdatedAt{};
};

} // namespace

std::unique_ptr<GameState> makeModsScreen(Stage& stage) {
    return std::make_unique<ModsScreen>(stage);
}

} // namespace graft::host
