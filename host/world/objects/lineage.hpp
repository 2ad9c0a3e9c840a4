// Which plugin an object came from. An object's stable id is made from its parent's id and the
// parent's count of children, so this can be worked out from any snapshot, however old the object.
#pragma once

#include "world/world.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// Good until the world next changes.
class Lineage {
public:
    explicit Lineage(World& traced) : world(traced) {}

    /// The live objects of other plugins that descend from this plugin's objects or placeholders.
    [[nodiscard]] std::vector<graft_handle> descendantsOf(std::string_view plugin);

private:
    /// Zero if it is gone, or was never spawned.
    [[nodiscard]] graft_handle childOf(std::uint64_t parent, std::uint32_t number);
    void addChildren(const Identity& parent, std::vector<graft_handle>& found);

    World& world;
    boost::unordered_flat_map<std::uint64_t, graft_handle> byStableId; ///< filled at first use
    std::size_t stepsLeft = 0;
};

/// Removes what a plugin that is left out had spawned of other plugins' types, if that is more than
/// `tolerated` objects. No callback runs, and essential objects stay.
void discardDescendants(World& world, std::string_view plugin, std::size_t tolerated);

/// The plugins that are responsible for a type's objects, the likeliest first: its own, and any
/// that spawned most of them. Given null, it takes the type with the most objects.
[[nodiscard]] std::vector<std::string> pluginsBehind(World& world, const TypeInfo* type);

} // namespace graft::host
