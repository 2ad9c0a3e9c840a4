// Switches plugins on and off, both in the running world and in the settings.
#pragma once

#include "app/session_thread.hpp"
#include "saves/profile.hpp"

#include <functional>
#include <string>

namespace graft::host {

class PluginSwitches {
public:
    PluginSwitches(SettingsStore& store, SessionThread& thread)
        : settings(store), sessionThread(thread) {}

    void switchPlugin(const std::string& name, bool isOn) const;
    void useShippedOnly(bool isSo) const;

private:
    void changePlugins(std::function<void(PluginSet& plugins)> edit) const;

    SettingsStore& settings;
    SessionThread& sessionThread;
};

} // namespace graft::host
