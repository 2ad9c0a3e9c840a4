#include "world/registry.hpp"

#include <limits>

namespace graft::host {
namespace {

// A slot that has run out of generations is retired, so that no handle is ever reused.
constexpr std::uint32_t retired = std::numeric_limits<std::uint32_t>::max();

} // namespace

Registry::Registry(const Catalog& catalog) {
    byType.reserve(catalog.types().size());
    for (const auto& type : catalog.types()) {
        byType.emplace_back(*type);
    }
}

graft_handle Registry::reserve(const Identity& identity) {
    auto index = static_cast<std::uint32_t>(slots.size());
    if (free.empty()) {
        slots.emplace_back();
        generations.push_back(1);
        presences.emplace_back();
    } else {
        index = free.back();
        free.pop_back();
    }
    presences[index] = Presence::placeholder;
    slots[index].identity = identity;
    return handleOf(index);
}

std::byte* Registry::attach(graft_handle handle, const TypeInfo& type) {
    return attachAt(handle, type, poolOf(type).allocate());
}

std::byte* Registry::attachAt(graft_handle handle, const TypeInfo& type, std::uint32_t index) {
    Slot& slot = slots[indexOf(handle)];
    slot.type = &type;
    slot.index = index;
    slot.object = poolOf(type).claim(index, handle);
    presences[indexOf(handle)] = type.isSingleton() ? Presence::singleton : Presence::staying;
    if (type.has(GRAFT_TYPE_SOLID)) {
        const auto place = std::ranges::lower_bound(solids, type.index, {}, &TypeInfo::index);
        if (place == solids.end() || *place != &type) {
            solids.insert(place, &type);
        }
    }
    return slot.object;
}

void Registry::unregister(graft_handle handle) {
    const std::uint32_t index = indexOf(handle);
    Slot& slot = slots[index];
    if (slot.object != nullptr) {
        poolOf(*slot.type).release(slot.index);
    }
    slot.object = nullptr;
    slot.type = nullptr;
    slot.givenProperties = 0;
    presences[index] = Presence::none;
    generations[index] = generationOf(handle) + 1;
    if (generations[index] != retired) {
        free.push_back(index);
    }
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
