// How a C++ member is described to the host.
#pragma once

#include <graft/handle.hpp>
#include <graft/list.hpp>

#include <cstddef>
#include <type_traits>

namespace graft::detail {

/// 0 if a field cannot have this type.
template <class V> constexpr std::uint32_t kindOf() {
    if constexpr (std::is_enum_v<V>) {
        return kindOf<std::underlying_type_t<V>>();
    } else if constexpr (std::is_same_v<V, bool>) {
        return GRAFT_FIELD_BOOL;
    } else if constexpr (std::is_same_v<V, char>) {
        return GRAFT_FIELD_INT; // whose sign differs between platforms
    } else if constexpr (std::is_integral_v<V> && sizeof(V) <= 8) {
        return std::is_signed_v<V> ? GRAFT_FIELD_INT : GRAFT_FIELD_UINT;
    } else if constexpr (std::is_same_v<V, float> || std::is_same_v<V, double>) {
        return GRAFT_FIELD_FLOAT;
    } else {
        return (std::is_same_v<V, Name> ? GRAFT_FIELD_NAME : 0) +
               (std::is_same_v<V, Vec2> ? GRAFT_FIELD_VEC2 : 0) +
               (std::is_same_v<V, Rect> ? GRAFT_FIELD_RECT : 0) +
               (std::is_same_v<V, Color> ? GRAFT_FIELD_COLOR : 0) +
               (std::is_same_v<V, Handle> ? GRAFT_FIELD_HANDLE : 0);
    }
}

template <class V> struct FieldTraits {
    using Item = V;
    static constexpr std::uint32_t capacity = 0;
};

template <class V, std::uint32_t Capacity> struct FieldTraits<List<V, Capacity>> {
    using Item = V;
    static constexpr std::uint32_t capacity = Capacity;
};

/// Where `member` lies in a `T`.
template <class T, class V, class Owner> std::uint32_t offsetIn(V Owner::*member) {
    V T::*const inObject = member;
    return offsetOf(inObject);
}

template <class V>
graft_field makeField(std::uint32_t role, const char* name, std::uint32_t offset,
                      const char* help) {
    using Item = typename FieldTraits<V>::Item;
    static_assert(kindOf<Item>() != 0,
                  "a field must be a number, bool, enum, graft::Name (for text), Vec2, Rect, "
                  "Color or Handle, or a graft::List of one of them");
    static_assert(!std::is_const_v<V>, "a field cannot be const: snapshots restore it");
    return {sizeof(graft_field),      role,    name, help, kindOf<Item>(), sizeof(Item), offset,
            FieldTraits<V>::capacity, nullptr, 0,    0};
}

} // namespace graft::detail
