// Which plugins load, in what order, and why the others do not.
#pragma once

#include "plugins/plugin_file.hpp"

namespace graft::host {

enum class Status { loaded, refused, quarantined, switchedOff, ignored };

[[nodiscard]] std::string_view nameOf(Status status);

struct Standing {
    PluginPtr file;
    Status status = Status::loaded;
    std::string reason;

    [[nodiscard]] const std::string& name() const { return file->manifest.name; }
};

struct Lineup {
    std::vector<PluginPtr> loadOrder;
    std::vector<Standing> all;         ///< by name, without those that were replaced
    std::vector<std::string> replaced; ///< a message for each
    /// By the player, or with one that they need. They are not in `all`, as if they were not there.
    std::vector<Standing> switchedOff{};
    /// What only looks like a mod, and the mods that were replaced. Nor are these in `all`.
    std::vector<Standing> ignored{};
    bool isShippedOnly = false;
};

/// Of two plugins with one name the later wins, unless it is refused. Plugins load by name, each
/// after its dependencies.
[[nodiscard]] Lineup makeLineup(const std::vector<Standing>& found);

} // namespace graft::host
