// Every mod that is on offer or installed, ready to be searched as fast as the player types.
#pragma once

#include "catalog/change_plan.hpp"

namespace graft::host {

/// One mod in one catalogue, or an installed mod that no catalogue has.
struct ModListing {
    [[nodiscard]] const Manifest& manifest() const { return release->manifest; }
    [[nodiscard]] const std::string& title() const {
        return manifest().title.empty() ? manifest().name : manifest().title;
    }

    const Release* release; ///< the newest that runs on this system, if any does
    const CatalogId* source;
    const InstalledMod* installed = nullptr; ///< if it was from this source
    bool hasUpdate = false;
    std::string foldedTitle{};
    std::string foldedText{}; ///< all that a search looks through
};

struct ModFilter {
    enum class Kind { all, installed, updates, tag };

    Kind kind = Kind::all;
    std::string tag{};
    friend bool operator==(const ModFilter&, const ModFilter&) = default;
};

class ModDirectory {
public:
    ModDirectory(Catalogs known, Inventory found);
    ModDirectory(const ModDirectory&) = delete;
    ModDirectory& operator=(const ModDirectory&) = delete;

    /// Those that have each word of `text`, whatever its case and accents. Those whose name or
    /// title is the text come first, and then those that have it there.
    [[nodiscard]] std::vector<const ModListing*> search(const std::string& text,
                                                        const ModFilter& filter = {}) const;
    /// With the number of mods that have each, the commonest first.
    [[nodiscard]] const std::vector<std::pair<std::string, std::size_t>>& tags() const {
        return tagCounts;
    }
    [[nodiscard]] std::size_t updateCount() const { return updates; }
    [[nodiscard]] ChangePlanner planner() const { return {inventory, catalogs}; }

    const Catalogs catalogs;
    const Inventory inventory;

private:
    void add(ModListing listing);

    std::vector<ModListing> listings; ///< by title
    std::vector<std::pair<std::string, std::size_t>> tagCounts;
    std::size_t updates = 0;
};

} // namespace graft::host
