// The list of a player's mods, by which another player installs the same versions. Each line is
// `NAME VERSION`, followed by `examples` or by a catalogue's address and key if it is from one.
#pragma once

#include "catalog/change_plan.hpp"

namespace graft::host {

[[nodiscard]] std::string writeModList(const Inventory& inventory);
/// Throws an Error that names the file, the place and the cause.
[[nodiscard]] std::vector<ModRequest> readModList(std::string_view bytes,
                                                  const std::string& fileName);

/// Those that the list names and the player has not added.
[[nodiscard]] std::vector<CatalogId> newCatalogsIn(const std::vector<ModRequest>& list,
                                                   const Catalogs& catalogs);
/// A mod from a file is left out, unless a catalogue has that version. Throws an Error.
[[nodiscard]] ModChange planImport(const ChangePlanner& planner,
                                   const std::vector<ModRequest>& list);

} // namespace graft::host
