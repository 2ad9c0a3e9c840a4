#include "mods/plugin_set.hpp"

#include <algorithm>

namespace graft::host {

PluginSet::PluginSet(const std::vector<PluginPtr>& found, std::set<std::string> switchedOff,
                     bool usesShippedOnly)
    : onDisk(found), offNames(std::move(switchedOff)), isShippedOnly(usesShippedOnly) {
    for (const PluginPtr& plugin : found) {
        const LoadState unloaded = plugin->isIgnored ? LoadState::ignored : LoadState::refused;
        inUse.push_back(
            {plugin, plugin->problem.empty() ? LoadState::loaded : unloaded, plugin->problem});
    }
}

PluginSet PluginSet::updated(const std::vector<PluginPtr>& found) const {
    PluginSet next{found, offNames, isShippedOnly};
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (const auto known = std::find(onDisk.begin(), onDisk.end(), found[i]);
            known != onDisk.end()) {
            next.inUse[i] = inUse[static_cast<std::size_t>(known - onDisk.begin())];
        }
    }
    return next;
}

void PluginSet::mark(const PluginPtr& plugin, LoadState status, const std::string& reason) {
    for (PluginStatus& entry : inUse) {
        if (entry.file == plugin) {
            entry = {plugin, status, reason};
        }
    }
}

void PluginSet::fallBack(const PluginPtr& broken, const PluginPtr& working) {
    for (PluginStatus& entry : inUse) {
        if (entry.file == broken) {
            entry = {working, LoadState::loaded, {}};
        }
    }
}

void PluginSet::switchPlugin(const std::string& name, bool isOn) {
    if (!isOn) {
        offNames.insert(name);
        return;
    }
    offNames.erase(name);
    for (PluginStatus& entry : inUse) {
        if (entry.name() == name && entry.status == LoadState::quarantined) {
            entry = {entry.file, LoadState::loaded, {}};
        }
    }
}

LoadPlan PluginSet::loadPlan() const {
    std::vector<PluginStatus> wanted;
    std::vector<PluginStatus> mods;
    for (const PluginStatus& entry : inUse) {
        const bool isPlugin = entry.status != LoadState::ignored;
        if (isPlugin && isShippedOnly && !entry.file->isShipped) {
            mods.push_back({entry.file, LoadState::switchedOff, {}});
        } else if (isPlugin && offNames.contains(entry.name())) {
            wanted.push_back({entry.file, LoadState::switchedOff, {}});
        } else {
            wanted.push_back(entry);
        }
    }
    LoadPlan result = makeLoadPlan(wanted);
    result.switchedOff.insert(result.switchedOff.end(), mods.begin(), mods.end());
    result.isShippedOnly = isShippedOnly;
    return result;
}

} // namespace graft::host
