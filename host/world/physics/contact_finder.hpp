// Finds the indexed objects that overlap, and lists them in the order of their ids.
#pragma once

#include "world/physics/contact_sorter.hpp"
#include "world/physics/spatial_index.hpp"

#include <optional>
#include <span>

namespace graft::host {

struct World;

struct ContactLists {
    std::vector<Contact> watched;  ///< one of the two has `on_enter` or `on_leave`
    std::vector<Contact> reported; ///< one of the two has `on_overlap`
};

/// In a crowd it keeps a neighbour list. Each object gets a *reach*, which is its box stretched the
/// way that it is going, and the pairs whose reaches overlap are the candidates for many ticks.
/// Only the *strays*, which are new or have left their reach, are searched for. The results are
/// those of a full search, so snapshots leave all of this out.
class ContactFinder {
public:
    void find(World& world, ContactLists& found);
    /// For a world that has gone back, in which a handle may come to mean another object.
    void forget() { age.reset(); }

    /// About how many the last search found.
    [[nodiscard]] std::size_t pairCount() const { return pairsFound; }
    [[nodiscard]] bool hasCandidates() const { return age.has_value(); }

private:
    using Box = SpatialIndex::Box;

    void findAll(World& world, ContactLists& found);
    void listCandidates(World& world);
    [[nodiscard]] bool hasFewStrays(World& world);
    [[nodiscard]] bool findAmongCandidates(World& world, ContactLists& found);
    void addOverlapping(const std::vector<Contact>& kept, std::vector<Contact>& contacts);
    void classify(World& world, std::span<const SpatialIndex::Pair> pairs, ContactLists& lists);

    SpatialIndex index; ///< of the reaches, while there are candidates
    SpatialIndex strays;
    ContactSorter sorter;
    ContactLists candidates;
    // By slot.
    std::vector<graft_handle> owners;
    std::vector<Box> reaches;
    std::vector<Box> boxes; ///< empty for a stray, and for an object that has gone
    std::vector<Box> strayBoxes;

    std::vector<SpatialIndex::Pair> strayPairs;
    std::vector<Contact> overlapping;
    std::vector<Contact> merged;
    std::optional<std::uint32_t> age; ///< of the candidates, in searches
    std::uint32_t pause = 0;          ///< searches until candidates are worth another try
    std::size_t objectCount = 0;
    std::size_t lastOwnerCount = 0; ///< when it falls, some have gone
    std::size_t pairsFound = 0;
};

} // namespace graft::host
