// A screen of the game.
#pragma once

#include "app/fixed_step.hpp"
#include "app/level_transitions.hpp"
#include "app/presentation.hpp"
#include "app/progress/world_list.hpp"
#include "app/test_run.hpp"
#include "app/together/online.hpp"
#include "app/ui/menu_controls.hpp"
#include "app/ui/overlay.hpp"
#include "input/local_players.hpp"

namespace graft::host {

/// What every screen has. Anything else that a screen needs is passed to its constructor.
struct ScreenContext {
    ScreenContext(const GameServices& services, LaunchOptions options)
        : launch(std::move(options)), settings(services.settings), loader(services.loader),
          players(launch.localPlayers), transitions(services, launch), online(services) {}
    ScreenContext(const ScreenContext&) = delete;
    ScreenContext& operator=(const ScreenContext&) = delete;

    LaunchOptions launch;
    SettingsStore& settings;
    const LevelLoader& loader;
    LocalPlayers players;
    Controls& controls = players.controlsOf(0);
    Navigator navigator;
    LevelTransitions transitions;
    Online online;
    Presentation presentation;
    fs::path chosenMod;               ///< the one that the screens over the mods screen are about
    int chosenSlot = 1;               ///< likewise, over the slots screen
    std::uint8_t chosenPlayer = 0;    ///< whose keys the controls screen shows
    std::shared_ptr<TestRun> testRun; ///< while play is over the editor
};

class GameState {
public:
    explicit GameState(ScreenContext& shared) : context(shared) {}
    virtual ~GameState() = default;

    /// When it comes to the top: at first, and when the one above it closes.
    virtual void enter() {}
    /// Each frame, while it is on top.
    virtual void idle(Seconds dt, const MenuInput& input) = 0;
    virtual void leave() {}
    /// If so, the keys that type do not steer.
    [[nodiscard]] virtual bool takesText() const { return false; }
    /// Each frame, while it is on top.
    virtual void draw(Overlay& overlay) const = 0;

    // For a screen that works the whole window itself, with no world or menu.
    /// While it is the bottom one. True if the event is for it alone.
    virtual bool takeEvent(const WindowEvent& /*event*/) { return false; }
    /// Shown while it is on top.
    [[nodiscard]] virtual std::optional<Scene> scene() const { return std::nullopt; }

protected:
    [[nodiscard]] const SessionView& view() const { return context.presentation.view(); }
    /// As they are now. It reads the game's folder, so it is not for every frame.
    [[nodiscard]] WorldList listWorlds() const {
        return {context.loader, view().loadPlan.loadOrder};
    }

    ScreenContext& context;
};

} // namespace graft::host
