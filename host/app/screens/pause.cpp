// The menu over a level that stands still.
#include "app/screens/dialog.hpp"
#include "app/ui/notice_list.hpp"

namespace graft::host {
namespace {

class PauseScreen final : public Dialog {
public:
    PauseScreen(ScreenContext& shared, SessionThread& thread, Autosaver& autosaver,
                const PluginSwitches& pluginSwitches)
        : Dialog(shared), sessionThread(thread), saver(autosaver), switches(pluginSwitches),
          lostPlugin(view().lostEssential), slowPlugin(thread.slowPlugin()) {
        sessionThread.post([&autosaver](Session& session) { autosaver.saveNow(session); });
    }

    void leave() override { context.navigator.setPausedForPad(false); }

private:
    [[nodiscard]] bool ignoresKeysAtFirst() const override { return !lostPlugin.empty(); }
    [[nodiscard]] bool canGoBack() const override {
        return lostPlugin.empty() || context.launch.inputSource != nullptr ||
               context.launch.tickLimit;
    }

    void handle(const MenuInput& input) override {
        if (input.pauses && canGoBack()) {
            goBack();
        } else {
            Dialog::handle(input);
        }
    }

    void layOut() override {
        if (std::exchange(lostPlugin, view().lostEssential) != view().lostEssential) {
            menu.select(0);
        }
        if (context.online.isOn()) {
            layOutOnline();
            return;
        }
        Contents contents{tr("Paused"), cause()};
        std::vector<MenuRow>& rows = contents.rows;
        if (canGoBack()) {
            rows.push_back({Icon::play, tr("Resume"), [this] { context.navigator.close(); }});
        }
        // A script or a recording decides for itself what happens in the level.
        const bool isPlayerInControl = context.launch.inputSource == nullptr;
        if (isPlayerInControl && remover() != nullptr) {
            addRowsForRemoval(rows);
        } else if (isPlayerInControl && !(lostPlugin.empty() && slowPlugin.empty())) {
            rows.push_back({Icon::mods, tr("Use the shipped plugins only"), [this] {
                                switches.useShippedOnly(true);
                                context.navigator.close();
                            }});
        }
        if (isPlayerInControl && lostPlugin.empty()) {
            rows.push_back({Icon::rewind, tr("Retry from the checkpoint"), [this] { retry(); }});
        }
        if (isPlayerInControl && (canGoBack() || remover() != nullptr)) {
            rows.push_back(restartRow());
        }
        rows.push_back(rowThatOpens(Icon::options, tr("Options"), StateId::options));
        if (isPlayerInControl) {
            rows.push_back(rowThatOpens(Icon::mods, tr("Mods"), StateId::mods));
        }
        if (isPlayerInControl && !context.launch.isRecorded) {
            rows.push_back(rowThatOpens(Icon::pad, tr("Play together"), StateId::together));
            rows.push_back(mapRow());
            rows.push_back(titleRow());
        }
        rows.push_back(quitRow());
        present(std::move(contents));
    }

    // Only the host changes the level, and nobody changes the mods.
    void layOutOnline() {
        const std::optional<std::uint8_t> pauser = context.online.status().pausedBy;
        Contents contents{tr("Paused"), cause()};
        if (contents.message.empty()) {
            contents.message =
                pauser ? tr("Player {number} has paused.", {{"number", *pauser + 1}}) : " ";
        }
        std::vector<MenuRow>& rows = contents.rows;
        const bool isHost = !context.online.isGuest();
        if (canGoBack()) {
            rows.push_back({Icon::play, tr("Resume"), [this] { context.navigator.close(); }});
        }
        if (isHost && remover() != nullptr) {
            addRowsForRemoval(rows);
        }
        if (isHost) {
            rows.push_back(restartRow());
        }
        rows.push_back(rowThatOpens(Icon::options, tr("Options"), StateId::options));
        rows.push_back(rowThatOpens(Icon::pad, tr("Play together"), StateId::together));
        if (!context.launch.isRecorded) {
            rows.push_back(isHost ? mapRow() : leaveGameRow());
        }
        rows.push_back(quitRow());
        present(std::move(contents));
    }

    MenuRow restartRow() {
        return {Icon::restart, tr("Restart level"),
                [this] { context.transitions.restartLevel(view().level); }};
    }

    MenuRow mapRow() {
        return {Icon::levels, tr("World map"), [this] {
                    context.transitions.showLevels(view().level ? view().level->location : "");
                }};
    }

    // All at once, or each would only come back beside another.
    void retry() {
        sessionThread.post([&autosaver = saver](Session& session) {
            std::vector<Input> press(1);
            for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
                if (session.supervisor.players().has(player)) {
                    press.front().push_back({std::string{retryAction}, player, true});
                }
            }
            autosaver.advance(session, press, false, true);
        });
        context.navigator.close();
    }

    /// The plugin that removed the hero. Null if the lost plugin is not loaded at all.
    [[nodiscard]] PluginPtr remover() const {
        return findPlugin(view().loadPlan.loadOrder, lostPlugin);
    }

    void addRowsForRemoval(std::vector<MenuRow>& rows) {
        const auto goOnAfter = [this](void (Supervisor::*step)()) {
            return [this, step] {
                sessionThread.post([step](Session& session) { (session.supervisor.*step)(); });
                context.navigator.close();
            };
        };
        rows.push_back(
            {Icon::heart,
             remover()->isShipped ? tr("Bring the hero back") : tr("Go on without that plugin"),
             goOnAfter(&Supervisor::undoRemoval)});
        rows.push_back(
            {Icon::play, tr("Wait for the hero"), goOnAfter(&Supervisor::tolerateRemoval)});
    }

    [[nodiscard]] std::string cause() const {
        if (const PluginPtr plugin = remover()) {
            return plugin->isShipped
                       ? tr("The hero is gone from this level.")
                       : tr("Plugin '{name}' has removed the hero.", {{"name", lostPlugin}});
        }
        if (!lostPlugin.empty()) {
            return tr("This level cannot go on without plugin '{name}'. Rebuild it, put it back or "
                      "switch it on: your game will wait.",
                      {{"name", lostPlugin}});
        }
        return context.navigator.isPausedForPad() ? tr("The gamepad was unplugged.")
                                                  : slowPluginNotice(slowPlugin);
    }

    SessionThread& sessionThread;
    Autosaver& saver;
    PluginSwitches switches;
    std::string lostPlugin;
    std::string slowPlugin; ///< when the pause began
};

} // namespace

std::unique_ptr<GameState> makePauseScreen(ScreenContext& context, SessionThread& sessionThread,
                                           Autosaver& autosaver, const PluginSwitches& switches) {
    return std::make_unique<PauseScreen>(context, sessionThread, autosaver, switches);
}

} // namespace graft::host
