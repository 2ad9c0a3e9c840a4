// The catalogues that the player has added, and the one that the examples form.
#pragma once

#include "catalog/net/download.hpp"
#include "catalog/records.hpp"

#include <memory>
#include <span>

namespace graft::host {

struct ModCatalog {
    /// The newest first.
    [[nodiscard]] std::span<const Release> versionsOf(std::string_view name) const;
    /// The newest that runs on this system; null if none does.
    [[nodiscard]] const Release* newest(std::string_view name) const;

    CatalogId id;
    std::shared_ptr<const CatalogIndex> index = std::make_shared<const CatalogIndex>();
    std::string problem{}; ///< why `index` is only the last good one, or is empty
};

/// In the order in which they were added, and the examples last.
using Catalogs = std::vector<ModCatalog>;

/// Null if it is not among them.
[[nodiscard]] const ModCatalog* findCatalog(const Catalogs& catalogs, const CatalogId& id);

/// As `Release::systems` has it.
[[nodiscard]] const char* nameOfThisSystem();
[[nodiscard]] bool runsOnThisSystem(const Release& release);

/// As they were last fetched. It contacts nobody. Throws an Error.
[[nodiscard]] Catalogs loadCatalogs(const Folders& folders);
/// Fetches each index. One that fails has a `problem`. Throws an Error, or Stopped.
[[nodiscard]] Catalogs refreshCatalogs(const Folders& folders, const Transfer& transfer);

/// `CatalogId::url` for an address as a person has pasted it. Throws an Error.
[[nodiscard]] std::string parseCatalogAddress(std::string_view text);

/// Pins the key, if the index at that address is signed with it. Throws an Error, or Stopped.
ModCatalog addCatalog(const Folders& folders, const CatalogId& id, const Transfer& transfer);
/// Its mods stay. Throws an Error.
void removeCatalog(const Folders& folders, const std::string& url);

} // namespace graft::host
