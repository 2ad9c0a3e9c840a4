// Works out what an install, an update or a removal would do, and changes nothing.
#pragma once

#include "catalog/catalogs.hpp"
#include "catalog/inventory.hpp"

namespace graft::host {

struct ModRequest {
    std::string name;
    std::string version{}; ///< empty for the newest
    /// With none: the one that the mod came from, or else the first that has it.
    std::optional<CatalogId> source{};
};

struct Installation {
    [[nodiscard]] const std::string& name() const { return release.manifest.name; }
    [[nodiscard]] bool needsDownload() const { return source.isRemote() && archive.empty(); }

    Release release;
    CatalogId source;
    fs::path archive{};     ///< if it is on this machine already
    std::string neededBy{}; ///< empty if the player asked for it
    std::optional<InstalledMod> replaced{};
    bool takesShippedName = false;
};

struct ModChange {
    [[nodiscard]] bool isEmpty() const { return installs.empty() && !removal; }

    std::vector<Installation> installs{};
    std::optional<InstalledMod> removal{};
    std::vector<std::string> dependents{}; ///< that will not load after the removal
    std::vector<std::string> leftOut{};    ///< why each part of what was asked cannot be done
};

/// A plan needs a mod that is neither installed nor in the catalogues that it was given.
struct UnmetRequirement : Error {
    using Error::Error;
};

/// Each plan includes all that its mods require. Each function throws an Error that explains why
/// there can be none.
struct ChangePlanner {
    [[nodiscard]] ModChange install(const std::vector<ModRequest>& requests) const;
    /// It reads the archive.
    [[nodiscard]] ModChange installFile(const fs::path& archive) const;
    /// Of every mod, if no name is given. A mod that cannot be updated then holds up no other.
    [[nodiscard]] ModChange update(const std::vector<std::string>& names) const;
    /// To the version before the last update.
    [[nodiscard]] ModChange revert(const std::string& name, const CatalogRecords& records) const;
    [[nodiscard]] ModChange remove(const std::string& name) const;

    /// In the catalogue that it came from; null if there is none.
    [[nodiscard]] const Release* updateFor(const InstalledMod& mod) const;

    const Inventory& inventory;
    const Catalogs& catalogs;
};

/// Throws an Error unless these would load, and so would every mod that loads now.
void checkForClashes(const Inventory& inventory, const std::vector<Installation>& installs);

} // namespace graft::host
