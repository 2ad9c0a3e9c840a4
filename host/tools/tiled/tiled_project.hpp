// `graft tiled`: a project for the Tiled editor that knows the loaded plugins' types.
#pragma once

#include "os/folders.hpp"
#include "session/observer.hpp"

namespace graft::host {

struct TiledProjectOrder {
    fs::path folder;
    Folders folders;
    LinkOptions link;
    std::vector<std::string> pluginOptions; ///< for the project's commands
};

/// Writes the project or brings it up to date, and says what it did. It changes nothing unless it
/// could read all that is there. Marks in the plugin set the plugins that are refused. Throws an
/// Error.
[[nodiscard]] std::string writeTiledProject(const TiledProjectOrder& order, PluginSet& pluginSet,
                                            Observer& observer);

} // namespace graft::host
