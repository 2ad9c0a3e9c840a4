// A plugin, or a mod with no code, as it was when it was read. None of its code has run.
#pragma once

#include "assets/asset_folder.hpp"
#include "assets/data_files.hpp"
#include "model/manifest.hpp"
#include "model/type_rule.hpp"
#include "mods/mod_contents.hpp"
#include "os/library.hpp"
#include "os/library_header.hpp"

#include <memory>

namespace graft::host {

struct PluginFile {
    static constexpr std::size_t largest = 256 * mebibyte;

    /// That of its assets and levels: the archive, if it came in one.
    [[nodiscard]] const fs::path& folder() const { return files.path(); }
    /// What players see it called.
    [[nodiscard]] const std::string& title() const {
        return manifest.title.empty() ? manifest.name : manifest.title;
    }

    /// Of the library or the archive. With neither, that of the mod's folder or of its lone level.
    fs::path path;
    fs::path foundIn; ///< the plugin folder; empty if it was named by itself
    AssetFolder files;
    bool isShipped = false;
    Manifest manifest;
    bool hasLibrary = false; ///< if not, it has no code, and `needs` and `copy` are empty
    LibraryNeeds needs;
    /// Of what shapes play in any level: its library and its rules.
    std::uint64_t hash = 0;
    LibraryCopy copy; ///< what worlds load
    /// What its code has read from `files`.
    std::shared_ptr<DataFiles> data = std::make_shared<DataFiles>();
    ModContents contents;
    // From its mod.toml.
    std::vector<TypeRule> rules;
    std::vector<WorldPlan> worlds;
    std::vector<std::string> fonts; ///< as paths from its folder
    std::string problem;            ///< why it cannot be loaded, if so
    /// It only looks meant as a mod, and `problem` says what to do with it. That is no refusal.
    /// With no `problem`, it turned out not even to look like one.
    bool isIgnored = false;
    WatchList sources;             ///< what it was read from
    std::uint64_t fingerprint = 0; ///< the same for two readings that differ in nothing
};

/// They are compared by address, and each version of a file is another one.
using PluginPtr = std::shared_ptr<const PluginFile>;

/// The first with that name; null if there is none.
[[nodiscard]] PluginPtr findPlugin(const std::vector<PluginPtr>& plugins, const std::string& name);

/// `path` is a library, a `.zip`, the folder of a mod with no code, or a lone level.
/// A library has the files of the folder that it lies in, unless that is `foundIn` itself and shows
/// no sign of being one plugin's: it might be the player's downloads.
[[nodiscard]] PluginPtr readPlugin(const fs::path& path, bool isShipped,
                                   const fs::path& foundIn = {});

/// For an archive that has a library only for Windows, on another system. It can be described, but
/// not loaded. Throws an Error.
[[nodiscard]] PluginPtr readWindowsArchive(const fs::path& path);

/// False for a library that lies directly in a plugin folder, among files that may be anybody's.
[[nodiscard]] bool ownsFiles(const fs::path& path, const fs::path& foundIn);

} // namespace graft::host
