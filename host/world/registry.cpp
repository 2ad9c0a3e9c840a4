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
    } else {
        index = free.back();
        free.pop_back();
    }
    Slot& slot = slots[index];
    slot.isUsed = true;
    slot.identity = identity;
    return handleOf(index);
}

std::byte* Registry::attach(graft_handle handle, const TypeInfo& type) {
    Slot& slot = slots[indexOf(handle)];
    slot.type = &type;
    slot.index = poolOf(type).allocate(handle);
    slot.object = poolOf(type).at(slot.index);
    return slot.object;
}

void Registry::unregister(graft_handle handle) {
    Slot& slot = slots[indexOf(handle)];
    if (slot.object != nullptr) {
        poolOf(*slot.type).release(slot.index);
    }
    slot = {};
    slot.generation = generationOf(handle) + 1;
    if (slot.generation != retired) {
        free.push_back(indexOf(handle));
    }
}

Registry::Layout Registry::layout() const {
    Layout result{{}, free};
    result.generations.reserve(slots.size());
    for (const Slot& slot : slots) {
        result.generations.push_back(slot.generation);
    }
    return result;
}

void Registry::reshape(const Layout& layout) {
    slots.resize(layout.generations.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
        slots[i].generation = layout.generations[i];
    }
    free = layout.free;
}

Slot* Registry::claim(graft_handle handle, const Identity& identity) {
    if (handle == 0 || indexOf(handle) >= slots.size()) {
        return nullptr;
    }
    Slot& slot = slots[indexOf(handle)];
    if (slot.isUsed || slot.generation != generationOf(handle)) {
        return nullptr;
    }
    slot.isUsed = true;
    slot.identity = identity;
    return &slot;
}

bool Registry::isSound() const {
    std::vector<bool> isFree(slots.size());
    for (const std::uint32_t index : free) {
        if (index >= slots.size() || isFree[index]) {
            return false;
        }
        isFree[index] = true;
    }
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Slot& slot = slots[i];
        const int roles = static_cast<int>(slot.isUsed) + static_cast<int>(isFree[i]) +
                          static_cast<int>(slot.generation == retired);
        if (slot.generation == 0 || roles != 1) {
            return false;
        }
    }
    return true;
}

} // namespace graft::host
