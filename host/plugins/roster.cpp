#include "plugins/roster.hpp"

#include <algorithm>

namespace graft::host {

Roster::Roster(const std::vector<PluginPtr>& found) : onDisk(found) {
    for (const PluginPtr& plugin : found) {
        inUse.push_back(
            {plugin, plugin->problem.empty() ? Status::loaded : Status::refused, plugin->problem});
    }
}

Roster Roster::updated(const std::vector<PluginPtr>& found) const {
    Roster next{found};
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

} // namespace graft::host
