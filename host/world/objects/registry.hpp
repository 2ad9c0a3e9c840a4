// Every Gameobject in the world, by handle and by type. It calls no plugin code.
#pragma once

#include "world/objects/pool.hpp"

#include <bit>

namespace graft::host {

/// What makes an object the same one in every run.
struct Identity {
    std::uint64_t id = 0;       ///< counts up from 1; singletons have 0
    std::uint64_t stableId = 0; ///< from its place in the level or its parent, and no one else
    std::uint32_t draws = 0;    ///< from its random stream
    std::uint32_t children = 0;
};

/// One cache line, since handles reach slots in no order.
struct alignas(cacheLine) Slot {
    std::byte* object = nullptr; ///< null for a placeholder
    const TypeInfo* type = nullptr;
    std::uint32_t index = 0; ///< in its pool
    Identity identity;
    std::uint64_t givenProperties = 0; ///< of `Field::propertyBit`

    [[nodiscard]] graft_body& body() const { return type->bodyOf(object); }
};

/// What is behind a handle. From `leaving` on, that is an object.
enum class Presence : std::uint8_t { none, placeholder, leaving, staying, singleton };

class Registry {
public:
    static constexpr std::uint32_t mostObjects = 1U << 20U;
    /// Going through a list of handles, `expect` the one that is this far ahead.
    static constexpr std::size_t lookAhead = 12;

    explicit Registry(const Catalog& catalog);

    /// As if it were new, but for its memory. The caller has destroyed the objects.
    void clear();

    /// Objects and placeholders.
    [[nodiscard]] std::size_t size() const { return slots.size() - free.size(); }
    /// The low half of every handle is below this.
    [[nodiscard]] std::size_t extent() const { return slots.size(); }
    [[nodiscard]] bool isFull() const { return free.empty() && slots.size() >= mostObjects; }

    /// Gives a handle with no object behind it: a placeholder, until `attach`.
    graft_handle reserve(const Identity& identity) {
        if (free.empty()) {
            addSlot();
        }
        const std::uint32_t index = free.back();
        free.pop_back();
        if (!free.empty()) {
            expectSlot(free.back());
        }
        presences[index] = Presence::placeholder;
        slots[index].identity = identity;
        return handleOf(index);
    }
    /// Gives the handle memory for an object, which the caller constructs.
    std::byte* attach(graft_handle handle, const TypeInfo& type) {
        return attachAt(handle, type, poolOf(type).allocate());
    }
    /// Likewise for a claimed handle, at the index that a snapshot has for it.
    std::byte* attachAt(graft_handle handle, const TypeInfo& type, std::uint32_t index) {
        Slot& slot = slots[indexOf(handle)];
        slot.type = &type;
        slot.index = index;
        slot.object = poolOf(type).claim(index, handle);
        presences[indexOf(handle)] = type.isSingleton() ? Presence::singleton : Presence::staying;
        if ((usedPools[type.index / 64] >> (type.index % 64) & 1U) == 0) {
            noteFirstOf(type);
        }
        return slot.object;
    }
    /// Takes constant time. The caller has destroyed the object.
    void unregister(graft_handle handle) {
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

    /// Null unless the handle has an object behind it. Good until the next `reserve`.
    [[nodiscard]] Slot* find(graft_handle handle) {
        return presenceOf(handle) >= Presence::leaving ? &slots[indexOf(handle)] : nullptr;
    }
    /// For a handle that is known to have an object.
    [[nodiscard]] Slot& slotOf(graft_handle handle) { return slots[indexOf(handle)]; }
    [[nodiscard]] Presence presenceOf(graft_handle handle) const {
        const std::uint32_t index = indexOf(handle);
        return index < presences.size() && generations[index] == generationOf(handle)
                   ? presences[index]
                   : Presence::none;
    }
    /// Also true for a placeholder.
    [[nodiscard]] bool exists(graft_handle handle) const {
        return presenceOf(handle) != Presence::none;
    }
    [[nodiscard]] std::uint64_t idOf(graft_handle handle) const {
        return exists(handle) ? slots[indexOf(handle)].identity.id : 0;
    }
    /// The object must be there.
    void markLeaving(graft_handle handle) { presences[indexOf(handle)] = Presence::leaving; }
    /// Tells a made-up handle from a null or stale one.
    [[nodiscard]] bool isForged(graft_handle handle) const {
        const std::uint32_t index = indexOf(handle);
        if (index >= presences.size() || generationOf(handle) == 0) {
            return handle != 0;
        }
        return generationOf(handle) > generations[index] - (isUsed(index) ? 0 : 1);
    }

    // These start fetching what a later `find` will read. The handle must have been given out.
    void expectSlot(graft_handle handle) const {
        fetchEarly(&slots[indexOf(handle)]);
        fetchEarly(&generations[indexOf(handle)]);
    }
    void expectObject(graft_handle handle) const {
        if (const Slot& slot = slots[indexOf(handle)]; slot.object != nullptr) {
            fetchEarly(slot.object);
            fetchEarly(slot.object + slot.type->table.object_size - 1);
        }
    }

    [[nodiscard]] Pool& poolOf(const TypeInfo& type) { return byType[type.index]; }
    /// In update order.
    [[nodiscard]] const std::vector<Pool>& pools() const { return byType; }
    /// The one with the most objects; null if there are no types.
    [[nodiscard]] const Pool* fullest() const;
    /// Calls `visit(pool)` for the pools that have had an object, which in most levels are few.
    /// `visit` may spawn.
    template <class Visit> void forEachUsedPool(const Visit& visit) const {
        for (std::size_t word = 0; word < usedPools.size(); ++word) {
            for (std::uint64_t bits = usedPools[word]; bits != 0; bits &= bits - 1) {
                visit(byType[word * 64 + std::countr_zero(bits)]);
            }
        }
    }

    /// Those that have had an object, in update order.
    [[nodiscard]] const std::vector<const TypeInfo*>& solidTypes() const { return solids; }

    struct Layout {
        std::vector<std::uint32_t> generations;
        std::vector<std::uint32_t> free;
    };
    [[nodiscard]] Layout layout() const { return {generations, free}; }
    /// Lays an empty registry out as a snapshot found it. Then `claim` each handle in use.
    void reshape(const Layout& layout);
    /// Null if the layout has no such handle, or it is claimed already.
    Slot* claim(graft_handle handle, const Identity& identity);
    /// After the claims: each slot is in use, free or retired, and only one of them.
    [[nodiscard]] bool isSound() const;

    /// Calls `visit(handle, slot)` for each object and placeholder.
    template <class Visit> void forEachSlot(const Visit& visit) const {
        for (std::uint32_t i = 0; i < slots.size(); ++i) {
            if (isUsed(i)) {
                visit(handleOf(i), slots[i]);
            }
        }
    }

private:
    /// A slot that has run out of generations is retired, so that no handle is ever reused.
    static constexpr std::uint32_t retired = ~std::uint32_t{0};

    void addSlot();
    void noteFirstOf(const TypeInfo& type);

    [[nodiscard]] graft_handle handleOf(std::uint32_t index) const {
        return graft_handle{generations[index]} << 32U | index;
    }
    static std::uint32_t indexOf(graft_handle handle) { return static_cast<std::uint32_t>(handle); }
    static std::uint32_t generationOf(graft_handle handle) {
        return static_cast<std::uint32_t>(handle >> 32U);
    }

    [[nodiscard]] bool isUsed(std::uint32_t index) const {
        return presences[index] != Presence::none;
    }

    std::vector<Slot> slots;
    // Apart from the slots, and so small enough to stay in the cache.
    std::vector<std::uint32_t> generations;
    std::vector<Presence> presences;
    std::vector<std::uint64_t> usedPools; ///< a bit for each
    std::vector<const TypeInfo*> solids;
    std::vector<std::uint32_t> free;
    std::vector<Pool> byType;
};

} // namespace graft::host
