// `graft catalog` and `graft mods`, and the terminal's offer of a missing mod.
#pragma once

#include "catalog/change_plan.hpp"
#include "cli/arguments.hpp"

namespace graft::host {

/// Asks on the terminal. No answer is a no.
[[nodiscard]] bool hearsYes(const std::string& question);

// Each throws an Error if it fails.
[[nodiscard]] ExitStatus runCatalog(const Arguments& arguments, const Folders& folders);
[[nodiscard]] ExitStatus runMods(const CatalogArguments& arguments, const Folders& folders);

/// Says which of these mods a catalogue has. If `mayAsk` and a person is at the terminal, it offers
/// to install them, and gives true if it has. It contacts nobody before that answer.
[[nodiscard]] bool offerMissingMods(const std::vector<Dependency>& missing, const Folders& folders,
                                    bool mayAsk);

} // namespace graft::host
