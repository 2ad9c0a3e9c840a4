#include "world/locator.hpp"

#include <utility>

namespace graft::host {

void Locator::noteLoan(graft_handle handle) {
    constexpr std::size_t mostLoans = 256; // each search looks at them all
    endOldLoans();
    if (loans.size() == mostLoans) {
        hasTooManyLoans = true;
    } else if (loans.empty() || loans.back() != handle) {
        loans.push_back(handle);
    }
}

void Locator::forgetAll() {
    for (Knowledge& each : known) {
        each.forget();
    }
}

bool Locator::collect(const Pool& pool, const Rect& area) {
    constexpr std::uint32_t searchesWorthAGrid = 6;
    endOldLoans();
    Knowledge& mine = known[pool.type().index];
    if (hasTooManyLoans || (!mine.isFilled && ++mine.searches < searchesWorthAGrid)) {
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
    for (const graft_handle handle : loans) {
        refresh(handle);
    }
    for (std::uint32_t depth = 0; depth < calls.depth; ++depth) {
        const CallFrame& frame = calls.frames[depth];
        const Slot* slot = frame.type == &pool.type() ? registry.find(frame.object) : nullptr;
        if (slot == nullptr || slot->type != &pool.type()) {
            continue;
        }
        Knowledge& mine = known[pool.type().index];
        for (; frame.callback == Callback::update && mine.updated < slot->index; ++mine.updated) {
            mine.grid.refresh(pool, mine.updated);
        }
        mine.grid.refresh(pool, slot->index);
    }
}

void Locator::refresh(graft_handle handle) {
    if (const Slot* slot = registry.find(handle);
        slot != nullptr && known[slot->type->index].isFilled) {
        known[slot->type->index].grid.refresh(registry.poolOf(*slot->type), slot->index);
    }
}

void Locator::endOldLoans() {
    const CallFrame outermost = calls.depth > 0 ? calls.frames[0] : CallFrame{};
    if (const std::pair now{outermost.serial, outermost.object};
        std::exchange(borrower, now) == now) {
        return;
    }
    if (std::exchange(hasTooManyLoans, false)) {
        forgetAll();
    }
    for (const graft_handle handle : loans) {
        refresh(handle);
    }
    loans.clear();
}

} // namespace graft::host
