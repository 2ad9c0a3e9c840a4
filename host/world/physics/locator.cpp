#include "world/physics/locator.hpp"

#include <utility>

namespace graft::host {

void Locator::forgetAll() {
    for (PoolIndex& each : known) {
        each.forget();
    }
}

bool Locator::collect(const Pool& pool, const Rect& area) {
    constexpr std::uint32_t searchesWorthAGrid = 6;
    flushIfCallEnded();
    PoolIndex& mine = known[pool.type().index];
    if (hasTooManyAccessed || (!mine.isFilled && ++mine.searches < searchesWorthAGrid)) {
        return false;
    }
    if (!std::exchange(mine.isFilled, true)) {
        mine.grid.fill(pool);
    }
    catchUp(pool);
    if (mine.grid.isOutgrown()) {
        mine.grid.fill(pool);
    }
    return mine.grid.collect(area, found);
}

// With what the callbacks that are still running may have done.
void Locator::catchUp(const Pool& pool) {
    for (const graft_handle handle : accessedBodies) {
        refresh(handle);
    }
    for (std::uint32_t depth = 0; depth < calls.depth; ++depth) {
        const CallFrame& frame = calls.frames[depth];
        const Slot* slot = frame.type == &pool.type() ? registry.find(frame.object) : nullptr;
        if (slot == nullptr || slot->type != &pool.type()) {
            continue;
        }
        PoolIndex& mine = known[pool.type().index];
        for (; frame.callback == Callback::update && mine.updated < slot->index; ++mine.updated) {
            mine.grid.refresh(pool, mine.updated);
        }
        mine.grid.refresh(pool, slot->index);
    }
}

[[gnu::noinline]] void Locator::refresh(graft_handle handle) {
    if (const Slot* slot = registry.find(handle);
        slot != nullptr && known[slot->type->index].isFilled) {
        known[slot->type->index].grid.refresh(registry.poolOf(*slot->type), slot->index);
    }
}

[[gnu::noinline]] void Locator::flushAccessed() {
    if (std::exchange(hasTooManyAccessed, false)) {
        forgetAll();
    }
    for (const graft_handle handle : accessedBodies) {
        refresh(handle);
    }
    accessedBodies.clear();
}

} // namespace graft::host
