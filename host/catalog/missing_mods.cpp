#include "catalog/missing_mods.hpp"

#include "world/names.hpp"

namespace graft::host {

std::optional<ModRequest> findProvider(const Catalogs& catalogs, std::string_view name,
                                       const std::string& version) {
    const std::string plugin{pluginOf(name)};
    std::optional<ModRequest> newest;
    for (const ModCatalog& catalog : catalogs) {
        for (const Release& release : catalog.versionsOf(plugin)) {
            if (!runsOnThisSystem(release)) {
                continue;
            }
            ModRequest offer{plugin, release.manifest.version, catalog.id};
            if (version.empty() || offer.version == version) {
                return offer;
            }
            newest = newest.value_or(offer);
        }
    }
    return newest;
}

std::vector<ModRequest> findProviders(const ChangePlanner& planner,
                                      const std::vector<Dependency>& needed) {
    std::vector<ModRequest> offers;
    for (const Dependency& mod : needed) {
        const bool isThere = planner.inventory.find(mod.name) != nullptr ||
                             planner.inventory.findShipped(mod.name) != nullptr;
        if (const auto offer = findProvider(planner.catalogs, mod.name, mod.leastVersion);
            offer && !isThere) {
            offers.push_back(*offer);
        }
    }
    return offers;
}

} // namespace graft::host
