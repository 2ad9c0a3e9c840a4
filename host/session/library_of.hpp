// What a world is told about a plugin that it is to load.
#pragma once

#include "model/protocol.hpp"
#include "mods/plugin_file.hpp"
#include "os/trust.hpp"

namespace graft::host {

/// `path` is that of its library, as the world will know it.
[[nodiscard]] inline Library libraryOf(const PluginFile& plugin, std::string path) {
    return {plugin.manifest.name, plugin.hasLibrary ? std::move(path) : std::string{},
            plugin.needs.libraries, plugin.isShipped || areModsTrusted(), plugin.rules};
}

} // namespace graft::host
