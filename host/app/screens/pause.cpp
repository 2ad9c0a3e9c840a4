// The menu over a level that stands still.
#include "app/screens/dialog.hpp"
#include "app/ui/notice_list.hpp"

#include <algorithm>

namespace graft::host {
namespace {

class PauseScreen final : public Dialog {
public:
    explicit PauseScreen(ScreenContext& shared)
        : Dialog(shared), lostPlugin(shared.view->lostEssential),
          slowPlugin(shared.sessionThread.slowPlugin()) {
        context.sessionThread.post(
            [&autosaver = context.autosaver](Session& session) { autosaver.keep(session); });
    }

    void enter() override {
        Dialog::enter();
        if (!lostPlugin.empty()) {
            ignoreKeysBriefly();
        }
    }

    void leave() override { context.isPadLost = false; }

private:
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
        if (std::exchange(lostPlugin, context.view->lostEssential) != context.view->lostEssential) {
            menu.select(0);
        }
        Contents contents{tr("Paused"), cause()};
        std::vector<MenuRow>& rows = contents.rows;
        if (canGoBack()) {
            rows.push_back({Icon::play, tr("Resume"), [this] { context.close(); }});
        }
        // A script or a recording decides for itself what happens in the level.
        const bool isPlayers = context.launch.inputSource == nullptr;
        if (isPlayers && remover() != nullptr) {
            addRowsForRemoval(rows);
        } else if (isPlayers && !(lostPlugin.empty() && slowPlugin.empty())) {
            rows.push_back({Icon::mods, tr("Use the shipped plugins only"), [this] {
                                context.useShippedOnly(true);
                                context.close();
                            }});
        }
        if (isPlayers && (canGoBack() || remover() != nullptr)) {
            rows.push_back(
                {Icon::restart, tr("Restart level"), [this] { context.restartLevel(); }});
        }
        rows.push_back(rowThatOpens(Icon::options, tr("Options"), StateId::options));
        if (isPlayers) {
            rows.push_back(rowThatOpens(Icon::mods, tr("Mods"), StateId::mods));
        }
        if (isPlayers && !context.launch.isRecorded) {
            rows.push_back(
                {Icon::levels, tr("Levels"), [this] { context.goHome(StateId::levels); }});
            rows.push_back(titleRow());
        }
        rows.push_back(quitRow());
        present(std::move(contents));
    }

    /// If the lost plugin is still loaded, it is the hero that has gone. Null otherwise.
    [[nodiscard]] PluginPtr remover() const {
        const std::vector<PluginPtr>& loaded = context.view->loadPlan.loadOrder;
        const auto found = std::ranges::find_if(
            loaded, [&](const PluginPtr& plugin) { return plugin->manifest.name == lostPlugin; });
        return found != loaded.end() ? *found : nullptr;
    }

    void addRowsForRemoval(std::vector<MenuRow>& rows) {
        const auto goOnAfter = [this](void (Supervisor::*step)()) {
            return [this, step] {
                context.sessionThread.post(
                    [step](Session& session) { (session.supervisor.*step)(); });
                context.close();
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
        return context.isPadLost ? tr("The gamepad was unplugged.") : slowPluginNotice(slowPlugin);
    }

    std::string lostPlugin;
    std::string slowPlugin; ///< when the pause began
};

} // namespace

std::unique_ptr<GameState> makePauseScreen(ScreenContext& context) {
    return std::make_unique<PauseScreen>(context);
}

} // namespace graft::host
