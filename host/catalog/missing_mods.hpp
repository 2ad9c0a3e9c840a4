// Which catalogue has a mod that a level or a recording needs.
#pragma once

#include "catalog/change_plan.hpp"

namespace graft::host {

/// `name` is a plugin's, or a type's such as `speedy.racer`. The result is for
/// `ChangePlanner::install`. It has `version` if that is on offer, and else the newest. Nothing if
/// no catalogue has the mod for this system. `loadCatalogs` gives the catalogues, offline.
[[nodiscard]] std::optional<ModRequest>
findProvider(const Catalogs& catalogs, std::string_view name, const std::string& version = {});

/// Those of `needed` that are not installed, as `findProvider` gives them.
[[nodiscard]] std::vector<ModRequest> findProviders(const ChangePlanner& planner,
                                                    const std::vector<Dependency>& needed);

} // namespace graft::host
