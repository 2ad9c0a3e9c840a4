// `graft catalog key` and `graft catalog build`.
#pragma once

#include "mods/plugin_folders.hpp"

namespace graft::host {

/// Gives the public key. It never replaces a file. Throws an Error.
[[nodiscard]] std::string makeCatalogKey(const fs::path& file);

struct CatalogOptions {
    fs::path folder; ///< of archives
    fs::path keyFile;
    Folders folders;
    /// Where the shipped plugins are, and any mods from elsewhere that the archives need.
    std::vector<PluginFolder> searched;
};

struct CatalogReport {
    std::string text; ///< whole lines, safe for a terminal
    bool hasLeftOut = false;
};

/// Writes the index, the pictures and the web page beside the archives. Throws an Error.
[[nodiscard]] CatalogReport buildCatalog(const CatalogOptions& options);

} // namespace graft::host
