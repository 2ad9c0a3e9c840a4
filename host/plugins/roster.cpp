#include "plugins/roster.hpp"

#include <algorithm>

namespace graft::host {

Roster::Roster(const std::vector<PluginPtr>& found, std::set<std::string> switchedOff,
               bool usesShippedOnly)
    : onDisk(found), offNames(std::move(switchedOff)), isShippedOnly(usesShippedOnly) {
    for (const PluginPtr& plugin : found) {
        const Status unloaded = plugin->isIgnored ? Status::ignored : Status::refused;
        inUse.push_back(
            {plugin, plugin->problem.empty() ? Status::loaded : unloaded, plugin->problem});
    }
}

Roster Roster::updated(const std::vector<PluginPtr>& found) const {
    Roster next{found, offNames, isShippedOnly};
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (const auto known = std::find(onDisk.begin(), onDisk.end(), found[i]);
            known != onDisk.end()) {
            next.inUse[i] = inUse[static_cast<std::size_t>(known - onDisk.begin())];
        }
    }
    return next;
}

void Roster::mark(const PluginPtr& plugin, Status status, const std::string& reason) {
    for (Standing& standing : inUse) {
        if (standing.file == plugin) {
            standing = {plugin, status, reason};
        }
    }
}

void Roster::fallBack(const PluginPtr& broken, const PluginPtr& working) {
    for (Standing& standing : inUse) {
        if (standing.file == broken) {
            standing = {working, Status::loaded, {}};
        }
    }
}

void Roster::switchPlugin(const std::string& name, bool isOn) {
    if (!isOn) {
        offNames.insert(name);
        return;
    }
    offNames.erase(name);
    for (Standing& standing : inUse) {
        if (standing.name() == name && standing.status == Status::quarantined) {
            standing = {standing.file, Status::loaded, {}};
        }
    }
}

Lineup Roster::lineup() const {
    std::vector<Standing> wanted;
    std::vector<Standing> mods;
    for (const Standing& standing : inUse) {
        const bool isPlugin = standing.status != Status::ignored;
        if (isPlugin && isShippedOnly && !standing.file->isShipped) {
            mods.push_back({standing.file, Status::switchedOff, {}});
        } else if (isPlugin && offNames.contains(standing.name())) {
            wanted.push_back({standing.file, Status::switchedOff, {}});
        } else {
            wanted.push_back(standing);
        }
    }
    Lineup result = makeLineup(wanted);
    result.switchedOff.insert(result.switchedOff.end(), mods.begin(), mods.end());
    result.isShippedOnly = isShippedOnly;
    return result;
}

} // namespace graft::host
