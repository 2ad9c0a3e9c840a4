// What a catalogue's index says of one archive.
#pragma once

#include "catalog/catalogs.hpp"
#include "tools/catalog/build_catalog.hpp"

namespace graft::host {

/// Also writes its icon and picture into the catalogue. Throws an Error if it is no sound mod.
[[nodiscard]] Release describeArchive(const fs::path& archive);

/// What `graft check` finds, without the names of the publisher's folders. `catalog` has the other
/// archives, which this one may require.
[[nodiscard]] std::vector<std::string>
checkArchive(const Release& release, const ModCatalog& catalog, const CatalogOptions& options);

} // namespace graft::host
