// What every screen has. Anything else that a screen needs is passed to its constructor.
#pragma once

#include "app/level_transitions.hpp"
#include "app/presentation.hpp"
#include "input/controls.hpp"

namespace graft::host {

struct ScreenContext {
    ScreenContext(const GameServices& services, const LaunchOptions& options)
        : launch(options), settings(services.settings), transitions(services, launch) {}
    ScreenContext(const ScreenContext&) = delete;
    ScreenContext& operator=(const ScreenContext&) = delete;

    LaunchOptions launch;
    SettingsStore& settings;
    Controls controls;
    Navigator navigator;
    LevelTransitions transitions;
    Presentation presentation;
};

} // namespace graft::host
