// Puts the settings into effect.
#pragma once

#include "app/session_thread.hpp"
#include "app/ui/menu_controls.hpp"
#include "backend/window/window.hpp"
#include "input/local_players.hpp"
#include "saves/settings.hpp"

#include <optional>
#include <set>

namespace graft::host {

[[nodiscard]] WindowMode windowModeOf(const Settings& settings);

[[nodiscard]] Bindings bindingsOf(const Settings& settings, std::uint8_t player);
void storeBindings(Settings& settings, const Bindings& own, std::uint8_t player);

/// The folders that may hold translations: the game's, then the plugins'.
[[nodiscard]] std::vector<AssetFolder> textFolders(const Folders& folders,
                                                   const std::vector<PluginPtr>& plugins);

/// Keeps the window's mode, the controls and the language in step with the settings and plugins.
class SettingsApplier {
public:
    SettingsApplier(Window& screen, const Folders& gameFolders, Observer& messages)
        : window(screen), folders(gameFolders), observer(messages) {}

    /// Cheap while nothing has changed.
    void apply(const Settings& settings, const SessionView& view, LocalPlayers& players,
               MenuControls& menuControls);
    /// The largest window that fitted the monitor when the settings last changed.
    [[nodiscard]] int largestScale() const { return scaleLimit; }
    /// The window's pixels to one of the view's.
    [[nodiscard]] unsigned pixelScale(int scale) const {
        return window.pixelScale(static_cast<unsigned>(scale));
    }

private:
    void warn(const std::vector<std::string>& problems);

    Window& window;
    const Folders& folders;
    Observer& observer;
    std::optional<Settings> applied;
    std::uint64_t connection = 0; ///< of the world whose actions and translations are in use
    int scaleLimit = 1;
    unsigned calls = 0;
    std::set<std::string> warned;
};

} // namespace graft::host
