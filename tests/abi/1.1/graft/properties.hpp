// Setting another object's properties, and hiding it. `Handle` declares these.
#pragma once

#include <graft/ext/objects.h>
#include <graft/game.hpp>
#include <graft/list.hpp>

namespace graft {

namespace detail {

inline const graft_objects& objectCalls() {
    return extension<graft_objects>(GRAFT_EXT_OBJECTS);
}

template <class V> bool setProperty(graft_handle object, const char* name, const V& value) {
    const Property property{name, value};
    return objectCalls().set_property(object, &property) != 0;
}

template <class Item, std::uint32_t Capacity>
bool setProperty(graft_handle object, const char* name, const List<Item, Capacity>& list) {
    auto* const items = new graft_property[list.size()];
    for (std::uint32_t i = 0; i < list.size(); ++i) {
        const Property item{name, list[i]};
        items[i] = static_cast<const graft_property&>(item);
    }
    const bool isSet = objectCalls().set_list(object, name, items, list.size()) != 0;
    delete[] items;
    return isSet;
}

} // namespace detail

template <class V> bool Handle::set(const char* name, const V& newValue) const {
    return detail::setProperty(value, name, newValue);
}

inline void Handle::hide() const {
    detail::objectCalls().set_hidden(value, 1);
}

inline void Handle::show() const {
    detail::objectCalls().set_hidden(value, 0);
}

inline bool Handle::isHidden() const {
    return detail::objectCalls().is_hidden(value) != 0;
}

} // namespace graft
