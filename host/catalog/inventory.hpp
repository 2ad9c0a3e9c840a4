// What is in the player's folder of mods, and where each mod came from.
#pragma once

#include "catalog/records.hpp"
#include "mods/plugin_file.hpp"

namespace graft::host {

struct InstalledMod {
    /// One of the files or folders that have a mod of this name.
    struct Copy {
        fs::path path;
        /// The game put it there. Anything else may be the only copy of somebody's work.
        bool isManaged = false;
    };

    [[nodiscard]] const std::string& name() const { return release.manifest.name; }
    [[nodiscard]] const std::string& version() const { return release.manifest.version; }

    Release release; ///< its size and hash are known only if the game installed its archive
    CatalogId source{};
    std::vector<Copy> copies{};        ///< the last is in use
    std::string problem{};             ///< why it cannot be read
    std::optional<Receipt> previous{}; ///< the version that has been kept
    bool sharesFolder = false;         ///< it cannot be taken out without another mod
};

struct Inventory {
    /// Each gives null if there is none.
    [[nodiscard]] const InstalledMod* find(std::string_view name) const;
    [[nodiscard]] const InstalledMod* findShipped(std::string_view name) const;

    std::vector<InstalledMod> shipped;
    std::vector<InstalledMod> mods; ///< by name
};

/// Throws an Error.
[[nodiscard]] Inventory takeInventory(const Folders& folders);

/// Of the mod's receipts, the latest for another archive than `sha256` that has been kept.
[[nodiscard]] std::optional<Receipt> previousOf(const std::string& name, const std::string& sha256,
                                                const std::vector<Receipt>& receipts,
                                                const CatalogRecords& records);

/// With text that is safe to show, and nothing of its archive.
[[nodiscard]] Release releaseOf(const PluginFile& plugin);

} // namespace graft::host
