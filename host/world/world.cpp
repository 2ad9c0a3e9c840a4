#include "world/world.hpp"

#include "world/objects/objects.hpp"
#include "world/scenes/shot.hpp"
#include "world/tiles/tiles.hpp"

namespace graft::host {
namespace {

void destroyObjects(World& world) {
    world.registry.forEachSlot([&](graft_handle, const Slot& slot) {
        if (slot.object != nullptr) {
            destroyUnblamed(world, *slot.type, slot.object);
        }
    });
    destroyTileObjects(world);
}

} // namespace

World::World(Runtime& plugins, const Level& layout)
    : runtime(plugins), level(layout), levelName(plugins.names.intern(layout.name)),
      levelKeys(plugins, layout), registry(plugins.catalog), grid(layout) {
    scenery = prepareScenery(*this);
    runtime.world = this;
}

World::~World() {
    destroyObjects(*this);
    runtime.world = nullptr;
}

void World::clear() {
    destroyObjects(*this);
    static_cast<WorldState&>(*this) = {};
    registry.clear();
    flags.clear();
    timers.clear();
    modifiers.clear();
    locator.forgetAll();
    contactFinder.forget();
    floorRuns.forget();
    stillTiles.forget();
}

Rect World::view() const {
    return viewOverride ? Rect{viewOverride->area} : visibleArea(*this, frame != nullptr);
}

std::uint32_t World::action(std::uint32_t player, std::uint64_t id) const {
    for (const HeldAction& held : actions) {
        if (held.id == id && held.player == player) {
            return held.bits;
        }
    }
    return 0;
}

} // namespace graft::host
