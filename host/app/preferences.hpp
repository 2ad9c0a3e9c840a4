// Puts the settings into effect.
#pragma once

#include "app/screen_context.hpp"
#include "backend/window/window.hpp"

namespace graft::host {

[[nodiscard]] WindowMode windowModeOf(const Settings& settings);

[[nodiscard]] Bindings bindingsOf(const Settings& settings);
void keepBindings(Settings& settings, const Bindings& own);

/// Follows the settings and the plugins with the window's mode, the controls and the language.
class Preferences {
public:
    /// Cheap while nothing has changed.
    void apply(ScreenContext& context, Window& window, MenuControls& menuControls);

private:
    void warn(ScreenContext& context, const std::vector<std::string>& problems);

    std::optional<Settings> applied;
    std::uint64_t world = 0; ///< whose actions and translations are in use
    std::set<std::string> warned;
};

} // namespace graft::host
