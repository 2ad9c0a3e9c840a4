#include "app/plugin_switches.hpp"

#include <utility>

namespace graft::host {

void PluginSwitches::switchPlugin(const std::string& name, bool isOn) const {
    settings.change([&](Settings& changed) {
        if (isOn) {
            changed.pluginsOff.erase(name);
        } else {
            changed.pluginsOff.insert(name);
        }
    });
    changePlugins([name, isOn](PluginSet& plugins) { plugins.switchPlugin(name, isOn); });
}

void PluginSwitches::useShippedOnly(bool isSo) const {
    settings.change([&](Settings& changed) { changed.usesShippedOnly = isSo; });
    changePlugins([isSo](PluginSet& plugins) { plugins.useShippedOnly(isSo); });
}

void PluginSwitches::changePlugins(std::function<void(PluginSet& plugins)> edit) const {
    sessionThread.post([apply = std::move(edit)](Session& session) {
        PluginSet plugins = session.supervisor.pluginSet();
        apply(plugins);
        session.supervisor.replacePlugins(std::move(plugins), 0);
    });
}

} // namespace graft::host
