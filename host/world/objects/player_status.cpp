#include "model/player_status.hpp"

#include "world/world.hpp"

#include <algorithm>

namespace graft::host {
namespace {

// A mod may put a hero of its own in the place of the game's, with the same tag.
bool hasReplacement(const World& world, const TypeInfo& type) {
    return std::ranges::any_of(world.registry.pools(), [&](const Pool& pool) {
        return pool.size() > 0 && std::ranges::any_of(type.tags, [&](std::uint64_t tag) {
                   return pool.type().hasTag(tag);
               });
    });
}

} // namespace

PlayerStatus playerStatusOf(World& world) {
    constexpr float farthest = 1024; // px outside the level
    constexpr float fastest = 4000;  // px/s
    if (const Slot* player = world.registry.find(world.camera.target)) {
        const graft_body& body = player->body();
        return {{},
                {},
                !world.grid.bounds().grown(farthest).contains(Rect{body.position}.center()) ||
                    Vec2{body.velocity}.length() > fastest};
    }
    for (const Pool& pool : world.registry.pools()) {
        if (world.camera.target != 0 && pool.type().has(GRAFT_TYPE_ESSENTIAL) &&
            pool.extent() > 0 && pool.size() == 0 && !hasReplacement(world, pool.type())) {
            return {pool.type().name, world.runtime.influence.remover};
        }
    }
    return {};
}

} // namespace graft::host
