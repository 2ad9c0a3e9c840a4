// The plugins that have been found, and what running them has shown.
#pragma once

#include "mods/load_plan.hpp"

#include <set>

namespace graft::host {

class PluginSet {
public:
    explicit PluginSet(const std::vector<PluginPtr>& found = {},
                       std::set<std::string> switchedOff = {}, bool usesShippedOnly = false);

    /// The plugin set for what the folders hold now. A file that is new is given a fresh start,
    /// which lifts a quarantine.
    [[nodiscard]] PluginSet updated(const std::vector<PluginPtr>& found) const;

    void mark(const PluginPtr& plugin, LoadState status, const std::string& reason);
    /// Goes on with `working` for as long as `broken` is what lies on disk.
    void fallBack(const PluginPtr& broken, const PluginPtr& working);
    /// It holds for any file of that name. Switching one on lifts its quarantine.
    void switchPlugin(const std::string& name, bool isOn);

    /// Switches every mod off, even one that has a shipped plugin's name, or lets them be on.
    void useShippedOnly(bool isSo) { isShippedOnly = isSo; }

    /// In the order that they were found.
    [[nodiscard]] const std::vector<PluginStatus>& statuses() const { return inUse; }
    [[nodiscard]] LoadPlan loadPlan() const;

private:
    std::vector<PluginPtr> onDisk;
    std::vector<PluginStatus> inUse; ///< one for each on disk
    std::set<std::string> offNames;
    bool isShippedOnly;
};

} // namespace graft::host
