// `graft art`: writes the art that a type's plugin gives it as a sheet, for a mod to paint over.
#pragma once

#include "session/link/connection.hpp"

namespace graft::host {

struct ArtOrder {
    std::string type;
    fs::path sheet; ///< the JSON file; if empty, it is named after the type
    fs::path assets;
    LinkOptions link;
};

/// Gives the text that says what to do next. It replaces no file. Throws an Error.
[[nodiscard]] std::string exportArt(const ArtOrder& order, PluginSet& pluginSet);

} // namespace graft::host
