#include "world/objects/registry.hpp"

namespace graft::host {

Registry::Registry(const Catalog& catalog) : usedPools((catalog.types().size() + 63) / 64) {
    byType.reserve(catalog.types().size());
    for (const auto& type : catalog.types()) {
        byType.emplace_back(*type);
    }
}

void Registry::clear() {
    for (Pool& pool : byType) {
        pool.clear();
    }
    slots.clear();
    generations.clear();
    presences.clear();
    std::ranges::fill(usedPools, 0);
    solids.clear();
    free.clear();
}

[[gnu::noinline]] void Registry::addSlot() {
    free.push_back(static_cast<std::uint32_t>(slots.size()));
    slots.emplace_back();
    generations.push_back(1);
    presences.emplace_back();
}

[[gnu::noinline]] void Registry::noteFirstOf(const TypeInfo& type) {
    usedPools[type.index / 64] |= std::uint64_t{1} << (type.index % 64);
    if (type.has(GRAFT_TYPE_SOLID)) {
        solids.insert(std::ranges::lower_bound(solids, type.index, {}, &TypeInfo::index), &type);
    }
}

const Pool* Registry::fullest() const {
    return byType.empty() ? nullptr : &*std::ranges::max_element(byType, {}, &Pool::size);
}

void Registry::reshape(const Layout& layout) {
    generations = layout.generations;
    slots.resize(generations.size());
    presences.resize(generations.size());
    free = layout.free;
}

Slot* Registry::claim(graft_handle handle, const Identity& identity) {
    const std::uint32_t index = indexOf(handle);
    if (handle == 0 || index >= slots.size() || isUsed(index) ||
        generations[index] != generationOf(handle)) {
        return nullptr;
    }
    presences[index] = Presence::placeholder;
    slots[index].identity = identity;
    return &slots[index];
}

bool Registry::isSound() const {
    std::vector<bool> isFree(slots.size());
    for (const std::uint32_t index : free) {
        if (index >= slots.size() || isFree[index]) {
            return false;
        }
        isFree[index] = true;
    }
    for (std::uint32_t i = 0; i < slots.size(); ++i) {
        const int roles = static_cast<int>(isUsed(i)) + static_cast<int>(isFree[i]) +
                          static_cast<int>(generations[i] == retired);
        if (generations[i] == 0 || roles != 1) {
            return false;
        }
    }
    return true;
}

} // namespace graft::host
