// A plugin's library as it was when it was read. None of its code has run.
#pragma once

#include "assets/asset_folder.hpp"
#include "model/manifest.hpp"
#include "os/library.hpp"
#include "os/library_header.hpp"

#include <memory>

namespace graft::host {

struct PluginFile {
    static constexpr std::size_t largest = 256 * mebibyte;

    /// That of its assets and levels: the archive, if it came in one.
    [[nodiscard]] const fs::path& folder() const { return files.path(); }

    fs::path path;    ///< of the library, or of the archive that holds it
    fs::path foundIn; ///< the plugin folder; empty if it was named by itself
    AssetFolder files;
    bool isShipped = false;
    Manifest manifest;
    LibraryNeeds needs;
    std::uint64_t hash = 0;
    LibraryCopy copy;    ///< what worlds load
    std::string problem; ///< why it cannot be loaded, if so
    /// It only looks meant as a mod, and `problem` says what to do with it. That is no refusal.
    bool isIgnored = false;
};

/// They are compared by address, and each version of a file is another one.
using PluginPtr = std::shared_ptr<const PluginFile>;

/// The first with that name; null if there is none.
[[nodiscard]] PluginPtr findPlugin(const std::vector<PluginPtr>& plugins, const std::string& name);

/// A library has the files of the folder that it lies in, unless that is `foundIn` itself and shows
/// no sign of being one plugin's: it might be the player's downloads.
[[nodiscard]] PluginPtr readPlugin(const fs::path& path, bool isShipped,
                                   const fs::path& foundIn = {});

/// False for a library that lies directly in a plugin folder, among files that may be anybody's.
[[nodiscard]] bool ownsFiles(const fs::path& path, const fs::path& foundIn);

} // namespace graft::host
