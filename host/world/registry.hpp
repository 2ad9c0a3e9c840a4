// Every Gameobject in the world, by handle and by type. It calls no plugin code.
#pragma once

#include "world/pool.hpp"

namespace graft::host {

/// What makes an object the same one in every run.
struct Identity {
    std::uint64_t id = 0;       ///< counts up from 1; singletons have 0
    std::uint64_t stableId = 0; ///< from its place in the level or its parent, and no one else
    std::uint32_t draws = 0;    ///< from its random stream
    std::uint32_t children = 0;
};

/// One cache line, since handles reach slots in no order.
struct alignas(64) Slot {
    std::byte* object = nullptr; ///< null for a placeholder
    const TypeInfo* type = nullptr;
    std::uint32_t generation = 1;
    std::uint32_t index = 0; ///< in its pool
    Identity identity;
    std::uint64_t givenProperties = 0; ///< of `Field::propertyBit`
    bool isUsed = false;
    bool isLeaving = false;

    [[nodiscard]] graft_body& body() const { return type->bodyOf(object); }
};

class Registry {
public:
    static constexpr std::uint32_t mostObjects = 1U << 20U;

    explicit Registry(const Catalog& catalog);

    [[nodiscard]] bool isFull() const { return free.empty() && slots.size() >= mostObjects; }

    /// Gives a handle with no object behind it: a placeholder, until `attach`.
    graft_handle reserve(const Identity& identity);
    /// Gives the handle memory for an object, which the caller constructs.
    std::byte* attach(graft_handle handle, const TypeInfo& type);
    /// Takes constant time. The caller has destroyed the object.
    void unregister(graft_handle handle);

    /// Null unless the handle has an object behind it. Good until the next `reserve`.
    [[nodiscard]] Slot* find(graft_handle handle) {
        Slot* slot = slotOf(handle);
        return slot != nullptr && slot->object != nullptr ? slot : nullptr;
    }
    /// Also true for a placeholder.
    [[nodiscard]] bool exists(graft_handle handle) { return slotOf(handle) != nullptr; }
    [[nodiscard]] std::uint64_t idOf(graft_handle handle) {
        const Slot* slot = slotOf(handle);
        return slot != nullptr ? slot->identity.id : 0;
    }
    /// Tells a made-up handle from a null or stale one.
    [[nodiscard]] bool isWild(graft_handle handle) const {
        if (indexOf(handle) >= slots.size() || generationOf(handle) == 0) {
            return handle != 0;
        }
        const Slot& slot = slots[indexOf(handle)];
        return generationOf(handle) > slot.generation - (slot.isUsed ? 0 : 1);
    }

    // These start fetching what a later `find` will read. The handle must have been given out.
    void expectSlot(graft_handle handle) const { __builtin_prefetch(&slots[indexOf(handle)]); }
    void expectObject(graft_handle handle) const {
        if (const Slot& slot = slots[indexOf(handle)]; slot.object != nullptr) {
            __builtin_prefetch(slot.object);
            __builtin_prefetch(slot.object + slot.type->table.object_size - 1);
        }
    }

    [[nodiscard]] Pool& poolOf(const TypeInfo& type) { return byType[type.index]; }
    /// In update order.
    [[nodiscard]] const std::vector<Pool>& pools() const { return byType; }

    struct Layout {
        std::vector<std::uint32_t> generations;
        std::vector<std::uint32_t> free;
    };
    [[nodiscard]] Layout layout() const;
    /// Lays an empty registry out as a snapshot found it. Then `claim` each handle in use.
    void reshape(const Layout& layout);
    /// Null if the layout has no such handle, or it is claimed already.
    Slot* claim(graft_handle handle, const Identity& identity);
    /// After the claims: each slot is in use, free or retired, and only one of them.
    [[nodiscard]] bool isSound() const;

    /// Calls `visit(handle, slot)` for each object and placeholder.
    template <class Visit> void forEachSlot(const Visit& visit) const {
        for (std::uint32_t i = 0; i < slots.size(); ++i) {
            if (slots[i].isUsed) {
                visit(handleOf(i), slots[i]);
            }
        }
    }

private:
    [[nodiscard]] graft_handle handleOf(std::uint32_t index) const {
        return graft_handle{slots[index].generation} << 32U | index;
    }
    static std::uint32_t indexOf(graft_handle handle) { return static_cast<std::uint32_t>(handle); }
    static std::uint32_t generationOf(graft_handle handle) {
        return static_cast<std::uint32_t>(handle >> 32U);
    }

    [[nodiscard]] Slot* slotOf(graft_handle handle) {
        if (indexOf(handle) >= slots.size()) {
            return nullptr;
        }
        Slot& slot = slots[indexOf(handle)];
        return slot.isUsed && slot.generation == generationOf(handle) ? &slot : nullptr;
    }

    std::vector<Slot> slots;
    std::vector<std::uint32_t> free;
    std::vector<Pool> byType;
};

} // namespace graft::host
