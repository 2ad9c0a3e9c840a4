// Which plugins load, in what order, and why the others do not.
#pragma once

#include "mods/plugin_file.hpp"

namespace graft::host {

enum class LoadState { loaded, refused, quarantined, switchedOff, ignored };

[[nodiscard]] std::string_view nameOf(LoadState status);

struct PluginStatus {
    PluginPtr file;
    LoadState status = LoadState::loaded;
    std::string reason;

    [[nodiscard]] const std::string& name() const { return file->manifest.name; }
};

struct LoadPlan {
    std::vector<PluginPtr> loadOrder;
    std::vector<PluginStatus> all;     ///< by name, without those that were replaced
    std::vector<std::string> replaced; ///< a message for each
    /// By the player, or with one that they need. They are not in `all`, as if they were not there.
    std::vector<PluginStatus> switchedOff{};
    /// What only looks like a mod, and the mods that were replaced. Nor are these in `all`.
    std::vector<PluginStatus> ignored{};
    bool isShippedOnly = false;
};

/// Of two plugins with one name the later wins, unless it is refused. Plugins load by name, those
/// with code first, and each after its dependencies.
[[nodiscard]] LoadPlan makeLoadPlan(const std::vector<PluginStatus>& found);

} // namespace graft::host
