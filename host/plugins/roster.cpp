#include "plugins/roster.hpp"

#include <algorithm>

namespace graft::host {

Roster::Roster(const std::vector<PluginPtr>& found, std::set<std::string> switchedOff)
    : onDisk(found), offNames(std::move(switchedOff)) {
    for (const PluginPtr& plugin : found) {
        inUse.push_back(
            {plugin, plugin->problem.empty() ? Status::loaded : Status::refused, plugin->problem});
    }
}

Roster Roster::updated(const std::vector<PluginPtr>& found) const {
    Roster next{found, offNames};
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
    std::vector<Standing> wanted = inUse;
    for (Standing& standing : wanted) {
        if (offNames.contains(standing.name())) {
            standing = {standing.file, Status::switchedOff, {}};
        }
    }
    return makeLineup(wanted);
}

} // namespace graft::host
