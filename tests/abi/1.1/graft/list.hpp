// A list of bounded length that can be a described field.
#pragma once

#include <graft/detail/host.hpp>

#include <cstdint>
#include <initializer_list>

namespace graft {

template <class Item, std::uint32_t Capacity> class List {
    static_assert(Capacity > 0, "a graft::List needs room for at least one item");

public:
    List() = default;
    List(std::initializer_list<Item> initial) {
        for (const Item& item : initial) {
            if (!add(item)) {
                detail::host().fail("a graft::List was given more items than its capacity");
            }
        }
    }

    [[nodiscard]] std::uint32_t size() const { return count; }
    [[nodiscard]] bool empty() const { return count == 0; }

    /// False if the list is full.
    bool add(const Item& item) {
        if (count == Capacity) {
            return false;
        }
        items[count++] = item;
        return true;
    }

    /// Keeps the order of the rest.
    void removeAt(std::uint32_t index) {
        if (isValid(index)) {
            for (--count; index < count; ++index) {
                items[index] = items[index + 1];
            }
        }
    }

    void clear() { count = 0; }

    Item& operator[](std::uint32_t index) { return items[isValid(index) ? index : 0]; }
    const Item& operator[](std::uint32_t index) const { return items[isValid(index) ? index : 0]; }
    [[nodiscard]] Item* begin() { return items; }
    [[nodiscard]] Item* end() { return items + count; }
    [[nodiscard]] const Item* begin() const { return items; }
    [[nodiscard]] const Item* end() const { return items + count; }

private:
    [[nodiscard]] bool isValid(std::uint32_t index) const {
        if (index >= count) {
            detail::host().fail("an index is past the end of a graft::List");
        }
        return index < count;
    }

    std::uint32_t count = 0;
    alignas(GRAFT_LIST_ITEMS_OFFSET) Item items[Capacity]{}; // NOLINT(*-avoid-c-arrays)
};

} // namespace graft
