// The values that a world has for its plugins' settings, and the calls that declare and read them.
#pragma once

#include "world/world.hpp"

#include <graft/ext/settings.h>

namespace graft::host {

extern const graft_settings settingCalls;

/// For a world that is about to be populated or restored. No plugin is told.
void beginSettings(World& world, const SettingValues& chosen);
/// It runs no plugin's code: the next tick tells them. Their caches are right only in a world that
/// is restored from this one.
void changeSettings(World& world, const SettingValues& chosen);
[[nodiscard]] bool hasSettings(const World& world, const SettingValues& chosen);

/// Sends `SettingChanged` for each value that is new.
void announceSettings(World& world);

/// The snapshot's section, which is empty if no plugin has a setting.
[[nodiscard]] std::string captureSettings(const World& world);
void restoreSettings(World& world, std::string_view bytes);

} // namespace graft::host
