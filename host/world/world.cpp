#include "world/world.hpp"

#include "world/scenes/shot.hpp"

namespace graft::host {

World::World(Runtime& plugins, const Level& layout)
    : runtime(plugins), level(layout), levelName(plugins.names.intern(layout.name)),
      levelKeys(plugins, layout), registry(plugins.catalog), grid(layout) {
    scenery = prepareScenery(*this);
    runtime.world = this;
}

World::~World() {
    const auto destroy = [&](const TypeInfo& type, std::byte* object) {
        try {
            runtime.call(type, Callback::destructor, type.bodyOf(object).handle,
                         [&] { type.table.destroy(object); });
        } catch (const Fault& fault) {
            runtime.warn(fault.type + ": " + fault.cause);
        }
    };
    registry.forEachSlot([&](graft_handle, const Slot& slot) {
        if (slot.object != nullptr) {
            destroy(*slot.type, slot.object);
        }
    });
    for (const TileKind& kind : grid.kinds) {
        if (kind.object != nullptr) {
            destroy(*kind.type, kind.object);
        }
    }
    runtime.world = nullptr;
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
