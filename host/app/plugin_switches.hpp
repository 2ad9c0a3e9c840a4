// Switches plugins and changes their settings, both in the running world and in the settings file.
#pragma once

#include "app/session_thread.hpp"
#include "saves/profile.hpp"

#include <functional>
#include <string>
#include <utility>

namespace graft::host {

class PluginSwitches {
public:
    PluginSwitches(SettingsStore& store, SessionThread& thread)
        : settings(store), sessionThread(thread) {}

    void switchPlugin(const std::string& name, bool isOn) const {
        settings.change([&](Settings& changed) {
            if (isOn) {
                changed.pluginsOff.erase(name);
            } else {
                changed.pluginsOff.insert(name);
            }
        });
        changePlugins([name, isOn](PluginSet& plugins) { plugins.switchPlugin(name, isOn); });
    }

    void useShippedOnly(bool isSo) const {
        settings.change([&](Settings& changed) { changed.usesShippedOnly = isSo; });
        changePlugins([isSo](PluginSet& plugins) { plugins.useShippedOnly(isSo); });
    }

    /// `edit` is applied to each by itself, so that a value from `--set` is not stored.
    void changeSettings(const std::function<void(SettingValues& values)>& edit) const {
        settings.change([&](Settings& changed) { edit(changed.modSettings); });
        sessionThread.post([edit](Session& session) {
            SettingValues values = session.supervisor.settingValues();
            edit(values);
            session.edit(SetSettings{std::move(values)});
        });
    }

private:
    void changePlugins(std::function<void(PluginSet& plugins)> edit) const {
        sessionThread.post([apply = std::move(edit)](Session& session) {
            PluginSet plugins = session.supervisor.pluginSet();
            apply(plugins);
            session.supervisor.replacePlugins(std::move(plugins), 0);
        });
    }

    SettingsStore& settings;
    SessionThread& sessionThread;
};

} // namespace graft::host
